metadata_field_summary = Claude Code 会忽略你自定义的键，如 `version`、`author` 或 `level`。
metadata_field_explanation =
    这些键没有害处，其他工具也可能会读取。Claude Code 和代理都看不到它们，因此代理需要知道的内容应写进提示词。
    如果不想对团队自定义的键显示此提示，请在 `whichagent.toml` 的 `own-fields` 中列出它们。
metadata_field_ignored = Claude Code 会忽略 { $keys }
