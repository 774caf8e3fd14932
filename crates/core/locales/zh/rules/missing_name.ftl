missing_name_summary = 代理缺少 `name` 字段。
missing_name_explanation =
    Claude Code 会跳过没有 `name` 字段的文件。只有在插件中，才会改用文件名。
    `claude plugin validate` 不会报告这个问题。
