## Short labels for why one side of a comparison lacks a tool.

snapshot_tool_not_in_release = not a tool in { $release }
snapshot_tool_not_in_mcp = not among the MCP tools
snapshot_tool_not_in_session = not in this session
