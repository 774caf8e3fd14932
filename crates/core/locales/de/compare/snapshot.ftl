snapshot_tool_not_in_release = kein Tool in { $release }
snapshot_tool_not_in_mcp = nicht unter den MCP-Tools
snapshot_tool_not_in_session = nicht in dieser Sitzung
