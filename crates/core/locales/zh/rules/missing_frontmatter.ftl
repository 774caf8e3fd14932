missing_frontmatter_summary = 文件没有 frontmatter。
missing_frontmatter_explanation =
    代理文件的开头是两行 `---`，中间用 YAML 写出 `name` 和 `description`。写在标题下、代码块中或列表里的字段，
    对 Claude Code 而言只是普通文本。
missing_frontmatter_help = 在文件开头依次写上一行 `---`、`name` 和 `description`，以及另一行 `---`
missing_frontmatter_add = 添加 frontmatter
