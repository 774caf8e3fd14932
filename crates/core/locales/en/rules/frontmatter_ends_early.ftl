frontmatter_ends_early_summary =
    A `---` inside the frontmatter ends it, so the fields after it become part of the prompt.
frontmatter_ends_early_explanation =
    Claude Code ends the frontmatter at the next `---` that it finds, even inside a value, quotes, a comment or a table.
    All that follows becomes part of the prompt. If `tools` is among that, the agent gets every tool. Write `--` or `—`
    there instead.

# Completes "because …".
frontmatter_ends_early_cause = this `---` ends its frontmatter early
frontmatter_ends_early_text_lost = this `---` ends the frontmatter, so what follows becomes part of the prompt
frontmatter_ends_early_fields_lost = this `---` ends the frontmatter, so { $fields } { $count ->
    [one] becomes
   *[other] become
} part of the prompt
frontmatter_ends_early_tools_lost = this `---` ends the frontmatter, so { $fields } { $count ->
    [one] becomes
   *[other] become
} part of the prompt and the agent gets every tool
frontmatter_ends_early_help = the frontmatter ends at the next `---` anywhere, so write `--` or `—` here
frontmatter_ends_early_meant_label = where it was meant to end
frontmatter_ends_early_remove = Remove the early `---`
