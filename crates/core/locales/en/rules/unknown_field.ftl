unknown_field_summary = A key seems meant for Claude Code but is not a field of a subagent, so it is ignored.
unknown_field_explanation =
    Claude Code ignores any key that it does not know, and does not tell you. Capitals matter. If you write `Tools`, or
    `allowed-tools` as skills do, the agent has no `tools` field, and so it gets every tool.
