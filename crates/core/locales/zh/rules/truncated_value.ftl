truncated_value_summary = YAML 把值的一部分当成了注释、锚点或标签。
truncated_value_explanation =
    在没有引号的值中，` #` 表示注释开始；第一个词如果以 `&` 或 `!` 开头，则是锚点或标签。这些部分不会传给 Claude Code。
    请给值加引号。
truncated_value_lost = { $lost } 不属于 `{ $key }` 的值，因为 YAML 把它读作{ $kind ->
    [anchor] 锚点
    [tag] 标签
   *[comment] 注释
}
truncated_value_quote = 给值加引号
truncated_value_fix_quote = 给值加引号
