specifier_grants_all_summary = 在 `tools` 中，括号里的部分不会限制工具。
specifier_grants_all_explanation =
    在 `tools` 中写 `Bash(git diff *)`，代理就能用 Bash 运行任何命令，因为 Claude Code 会忽略括号里的部分。要限制命令，
    请使用设置文件中的权限规则或 `PreToolUse` hook。只有通过 `--agent` 让代理运行会话时，
    `Agent(a, b)` 才能限制它可以调用哪些子代理。
specifier_grants_all_any_agent = { $entry } 允许子代理调用任何代理
specifier_grants_all_deny_agent = 这些名称只在使用 `--agent` 时有效；要阻止某个代理，请拒绝 `Agent(name)`
specifier_grants_all_whole_tool = { $entry } 会授予整个 { $tool }
specifier_grants_all_use_rules = 要限制工具能做什么，请使用权限规则或 `PreToolUse` hook
