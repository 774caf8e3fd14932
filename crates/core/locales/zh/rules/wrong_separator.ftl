wrong_separator_summary = 工具列表中的名称没有用半角逗号或空格分隔。
wrong_separator_explanation =
    Claude Code 只按半角逗号和空格拆分工具列表。用 `;`、`|`、全角逗号或 `|` 块中的换行连接的名称，
    会被读作一个很长的名称，而没有任何工具叫这个名字。
wrong_separator_one_name = { $disallows ->
    [true] { $entry } 会被读作一个名称，因此什么也不会移除
   *[false] { $entry } 会被读作一个名称，因此什么也不会授予
}
wrong_separator_put_commas = 用半角逗号分隔各个名称
wrong_separator_fix_commas = 改用半角逗号
