specifier_grants_all_summary = In `tools`, the part in parentheses does not limit the tool.
specifier_grants_all_explanation =
    `Bash(git diff *)` in `tools` gives the agent Bash for any command, because Claude Code ignores the part in
    parentheses. To limit commands, use permission rules in a settings file, or a `PreToolUse` hook. `Agent(a, b)`
    limits which subagents an agent may call only when that agent runs the session with `--agent`.
