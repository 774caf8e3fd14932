invalid_name_summary = 代理的 `name` 不被 Claude Code 接受。
invalid_name_explanation =
    名称必须是 1 到 256 个字符的文本，不能含冒号，也不能以 `-` 开头。冒号是为插件保留的，
    插件代理的名称形如 `plugin:name`。如果名称会被 YAML 解析为数字、`true` 或 `false`，请加引号。
invalid_name_blank_help = 写上调用它时所用的名称
invalid_name_not_text_help = 只写一个名称；如果看起来像数字，请加引号
invalid_name_colon_help = 只有插件代理的名称才带冒号，请改用 `-`
invalid_name_dash_help = 以字母开头
invalid_name_length_help = 缩短到 { $most } 个字符以内
invalid_name_character_help = 只使用字母、数字和连字符
invalid_name_run_on_help = 每个字段都要独占一行
invalid_name_break_line = 换行
invalid_name_rename = 命名为 { $name }
