effort_in_prompt_summary = The prompt asks for an effort level, which only the `effort` field sets.
effort_in_prompt_explanation =
    The effort level is a setting that Claude Code sends to the API with each request. Words in the prompt may change
    how the model writes, but they do not change that setting. Use the `effort` field.

effort_in_prompt_sets_nothing = words in the prompt do not set the effort level
effort_in_prompt_help = add `{ $field }` to the frontmatter
effort_in_prompt_add_field = Add `{ $field }`
