repaired_yaml_summary = frontmatter 要经过 Claude Code 的修补才能加载。
repaired_yaml_explanation =
    frontmatter 不是有效的 YAML 时，Claude Code 会给含 `: ` 或其他特殊字符的值加上引号，再重新读取，所以此文件能用。
    但其他 YAML 工具会拒绝它，修补可能改动其他行，而且使用 Windows 换行符（CRLF）时更容易失败。请自行给值加引号。
repaired_yaml_invalid = 这不是有效的 YAML：Claude Code 会修补它，但严格的 YAML 工具会拒绝此文件
repaired_yaml_quote = 给值加引号
repaired_yaml_fix_quote = 给值加引号
repaired_yaml_indent_and_quote = 用空格缩进，并给含特殊字符的文本加引号
repaired_yaml_fix = 改为有效的 YAML
