invalid_yaml_summary = 即使经过 Claude Code 的修补，frontmatter 仍不是有效的 YAML。
invalid_yaml_explanation =
    frontmatter 不是有效的 YAML 时，Claude Code 会尝试修补：给含特殊字符的值加上引号，再重新读取。如果仍然失败，
    就把 frontmatter 视为空。此时文件会被跳过；若在插件中，则会加载并获得所有工具。引号未闭合、缩进有误、
    冒号后缺少空格，这些都无法修补。
invalid_yaml_syntax = 它的 frontmatter 不是有效的 YAML：{ $error }
invalid_yaml_no_map = 它的 frontmatter 不是由 `key: value` 行组成的映射
invalid_yaml_key = { $key } 的写法不是 YAML 的键
invalid_yaml_key_help = 应写成 `key: value`，使用半角冒号加一个空格，并让所有键从同一列开始
invalid_yaml_mend_key = 修正键
invalid_yaml_quotes = { $key } 的引号有误
invalid_yaml_quotes_help = 用一对引号括住整个值；在双引号内要写 `\"` 和 `\\`
invalid_yaml_mend_quotes = 修正引号
invalid_yaml_list = { $key } 不是 YAML 列表
invalid_yaml_list_help = 用半角逗号分隔各个名称
invalid_yaml_rewrite_list = 重写列表
invalid_yaml_stray = 它的 frontmatter 中有一行不是字段
invalid_yaml_stray_help = 把这段文字移到结尾的 `---` 下方，或改为注释
invalid_yaml_make_comment = 改为注释
invalid_yaml_unrepaired = { $key } 的值需要加引号，而自动加引号的修补对此文件无效
invalid_yaml_unrepaired_help = 自行给值加引号
invalid_yaml_value = { $key } 的值不是有效的 YAML
invalid_yaml_value_help = 给含特殊字符的文本加引号
invalid_yaml_quote_value = 给值加引号
