wrong_extension_summary = 代理文件夹中的某个文件不以 `.md` 结尾，因此不会被读取。
wrong_extension_explanation =
    Claude Code 只读取文件名以小写 `.md` 结尾的文件。它会忽略 `x.MD`、`x.markdown` 和 `x.md.txt`，而且不会告知你。
    有些编辑器保存时会加上 `.txt`，而有些文件管理器又会把它隐藏起来。
wrong_extension_never_read = Claude Code 不会读取此文件：{ $why }
wrong_extension_rename = 把它命名为 { $new_name }
wrong_extension_fix_rename = 重命名为 { $new_name }
wrong_extension_not_markdown = 代理是带有 YAML frontmatter 的 `.md` 文件
