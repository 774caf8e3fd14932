foreign_field_summary = A key belongs to a skill, a settings file or another assistant, so it is ignored.
foreign_field_explanation =
    Skills, rule files and the agents of other assistants have frontmatter too, but with other keys. In a subagent those
    keys do nothing. That matters most for keys that were meant to limit the agent, such as `readonly` or `permissions`.
