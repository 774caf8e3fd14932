server_adds_tools_summary = 无论 `tools` 和 deny 规则怎么写，`mcpServers` 都会把服务器的所有工具授予代理。
server_adds_tools_explanation =
    代理会获得其 `mcpServers` 中所列服务器的全部工具，即使 `tools` 只列出了其中几个，或 deny 规则阻止了它们。
    只有 `disallowedTools` 才能移除这些工具。
server_adds_tools_despite_rule = 这会授予 { $server } 的所有工具，不受此处的限制：{ $origin }
server_adds_tools_despite_list = 无论 `tools` 怎么写，这都会授予 { $server } 的所有工具
server_adds_tools_disallow = 在 `disallowedTools` 中列出不需要的工具；会话已有的服务器无需写在这里
server_adds_tools_idle_rule = 此规则拦不住它们
