field_in_prompt_summary = A field stands just below the closing `---`, where it is only part of the prompt.
field_in_prompt_explanation =
    Only the lines between the two `---` are fields. Below them, `tools: Read` is just a sentence of the prompt. The
    model may or may not follow it, and the agent still has every tool.

field_in_prompt_below_fence = { $frees_tools ->
    [true] `{ $key }` is below the closing `---` and only part of the prompt, so this agent gets every tool
   *[false] `{ $key }` is below the closing `---` and only part of the prompt
}
field_in_prompt_help = move it above that line
field_in_prompt_move = Move it into the frontmatter
