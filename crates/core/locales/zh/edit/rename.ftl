rename_built_in = 它是内置代理
rename_not_editable = 无法从这里编辑 { $file }
rename_no_name_field = 它没有 `name` 字段，以文件名为名称
rename_unfit = 新名称只能由字母、数字、`-` 和 `_` 组成，且不超过 { $most } 个字符
rename_taken = 已有名为 `{ $other }` 的代理
rename_lifts_denial = 有规则拒绝 `{ $old }`，重命名后，另一个同名定义就会运行
rename_leaves_matcher = { $file } 中的匹配器 `{ $matcher }` 将不再匹配它。请先修改该匹配器
rename_leaves_rule = { $file } 中有规则或 hook 引用了它，而该文件无法从这里编辑
