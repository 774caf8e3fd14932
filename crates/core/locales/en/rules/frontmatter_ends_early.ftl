frontmatter_ends_early_summary =
    A `---` inside the frontmatter ends it, so the fields after it become part of the prompt.
frontmatter_ends_early_explanation =
    Claude Code ends the frontmatter at the next `---` that it finds, even inside a value, quotes, a comment or a table.
    All that follows becomes part of the prompt. If `tools` is among that, the agent gets every tool. Write `--` or `—`
    there instead.
