specifier_grants_all_summary = In `tools`, the part in parentheses does not limit the tool.
specifier_grants_all_explanation =
    `Bash(git diff *)` in `tools` gives the agent Bash for any command, because Claude Code ignores the part in
    parentheses. To limit commands, use permission rules in a settings file, or a `PreToolUse` hook. `Agent(a, b)`
    limits which subagents an agent may call only when that agent runs the session with `--agent`.

specifier_grants_all_any_agent = { $entry } lets a subagent call any agent
specifier_grants_all_deny_agent = the names count only under `--agent`; to block one, deny `Agent(name)`
specifier_grants_all_whole_tool = { $entry } grants all of { $tool }
specifier_grants_all_use_rules = to limit what a tool may do, use permission rules or a `PreToolUse` hook
