empty_tools_summary = 写了 `tools` 却没有列出任何工具，因此代理没有工具。
empty_tools_explanation =
    `tools` 为空白、`[]`、映射或布尔值时，表示没有工具，而不是拥有全部工具。这样代理只能凭提示词作答。要授予所有工具，
    请省略此字段。
empty_tools_blank = `tools` 为空，因此不授予任何工具
empty_tools_wrong_kind = `tools` 是{ $kind }，因此不授予任何工具
empty_tools_help = 列出工具并用半角逗号分隔，或省略此字段以授予所有工具
