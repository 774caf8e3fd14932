finding_also_here = 此处也有
finding_did_you_mean = 是不是想写 { $meant }？
finding_file_is_skipped = Claude Code 会跳过此文件：{ $cause }
finding_plugin_agent_loses_fields = 此插件代理会丢失所有字段，并获得所有工具：{ $cause }
finding_may_be_new = 在 Claude Code { $release } 中，{ $finding }；在你使用的较新版本中，它可能是新增的
finding_more_names = 另外 { $count } 个
edits_comment_out = 注释掉
edits_rename_key = 重命名为 `{ $name }`
edits_change_to = 改为 `{ $name }`
fences_drop_code_fence = { $title }，并去掉 { $language } 代码围栏
fences_put_around_fields = 用 `---` 包围字段
json_code_fence_help = JSON 外面的代码围栏不应写进文件
json_strict_help = JSON 不允许注释，也不允许在 `{"}"}` 或 `]` 前加逗号
json_remove_comments = 移除注释
json_remove_trailing_comma = 移除末尾的逗号
hooks_events_help = 把 `hooks` 写成映射，各事件直接放在它下面
hooks_shape_help =
    应写成 `"{ $event }": [{"{"} "hooks": [{"{"} "type": "command", "command": … {"}"}] {"}"}]`；如有 `matcher`，
    与内层的 `hooks` 同级
hooks_reshape = 改为该结构
