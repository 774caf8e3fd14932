missing_name_summary = 代理缺少 `name`。
missing_name_explanation =
    Claude Code 会跳过没有 `name` 字段的文件。除非在插件中，否则它不会改用文件名。
    `claude plugin validate` 不会报告此问题。
missing_name_key_help = 键必须一字不差地写作 `name`，而不是 { $key }
missing_name_help = 添加 { $line }；文件名不会被用作名称
missing_name_use_file_name = 按文件名命名
