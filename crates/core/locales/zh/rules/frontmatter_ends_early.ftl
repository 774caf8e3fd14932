frontmatter_ends_early_summary = frontmatter 内部的 `---` 使它提前结束，其后的字段都成了提示词的一部分。
frontmatter_ends_early_explanation =
    Claude Code 一遇到下一个 `---` 就结束 frontmatter，哪怕它位于值、引号、注释或表格之中。
    其后的内容都会成为提示词的一部分。如果其中包含 `tools`，代理就会获得所有工具。请在该处改用 `--` 或 `—`。
frontmatter_ends_early_cause = 这个 `---` 使它的 frontmatter 提前结束
frontmatter_ends_early_text_lost = 这个 `---` 结束了 frontmatter，因此其后的内容成了提示词的一部分
frontmatter_ends_early_fields_lost = 这个 `---` 结束了 frontmatter，因此 { $fields } 成了提示词的一部分
frontmatter_ends_early_tools_lost =
    这个 `---` 结束了 frontmatter，因此 { $fields } 成了提示词的一部分，代理会获得所有工具
frontmatter_ends_early_help = 下一个 `---` 无论出现在哪里都会结束 frontmatter，请在此处改用 `--` 或 `—`
frontmatter_ends_early_meant_label = 本应在此处结束
frontmatter_ends_early_remove = 移除提前出现的 `---`
