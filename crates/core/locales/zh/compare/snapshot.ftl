snapshot_tool_not_in_release = { $release } 中没有此工具
snapshot_tool_not_in_mcp = 不在 MCP 工具之列
snapshot_tool_not_in_session = 不在此会话中
