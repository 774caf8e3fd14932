unknown_mcp_tool_summary = 列表中有会话所没有的 MCP 工具或服务器。
unknown_mcp_tool_explanation =
    MCP 工具的名称形如 `mcp__server__tool`。服务器名称中除字母、数字、`-` 和 `_` 以外的字符都会变成 `_`。
    Claude Code 会忽略不匹配任何工具的名称，而且不会告知你。只有工作区列出了服务器的工具，或被标记为完整配置时，
    whichagent 才能检查这一点。
unknown_mcp_tool_no_match = { $entry } 不匹配此会话的任何工具
unknown_mcp_tool_not_offered = 此代理得不到 { $tools }，因为已连接的服务器都不提供
unknown_mcp_tool_connect = 连接该服务器，或用 `/mcp` 核对名称
unknown_mcp_tool_no_server = 会话中没有名为 { $name } 的 MCP 服务器
unknown_mcp_tool_kept_out = { $list } 禁止服务器 { $name } 连接
