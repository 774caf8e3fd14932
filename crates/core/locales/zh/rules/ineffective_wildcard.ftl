ineffective_wildcard_summary = 列表中 `*` 的匹配范围与看上去的不同。
ineffective_wildcard_explanation =
    只有两种模式有效：`mcp__server__*` 可用于 `tools` 和 `disallowedTools`，`mcp__*` 仅可用于 `disallowedTools`。
    `Web*`、`mcp__server__get_*` 等其他模式什么也匹配不到。单独的 `*` 在 `tools` 中表示所有工具；
    在 `disallowedTools` 或 `skills` 中，则会让 Claude Code 忽略整个列表。
ineffective_wildcard_in_disallowed = `*` 会让 Claude Code 忽略整个 `disallowedTools`，因此不会移除任何工具
ineffective_wildcard_in_disallowed_help = 逐个列出工具；如果一个都不要，请写 `tools: []`
ineffective_wildcard_remove = 移除 `*`
ineffective_wildcard_in_tools = `*` 授予了所有工具，因此列表中的其余各项不起作用
ineffective_wildcard_in_tools_help = `*` 和工具名称只保留其一
ineffective_wildcard_in_skills = `*` 会让 Claude Code 忽略整个 `skills`，因此不会预加载任何技能
ineffective_wildcard_in_skills_help = 逐个列出技能
ineffective_wildcard_pattern = { $disallows ->
    [true] { $pattern } 不匹配任何工具，因此什么也不会移除
   *[false] { $pattern } 不匹配任何工具，因此什么也不会授予
}
ineffective_wildcard_pattern_help = 逐个列出工具，或用 `mcp__server` 表示整个服务器
ineffective_wildcard_name_each = 逐个列出工具
