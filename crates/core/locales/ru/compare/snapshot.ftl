snapshot_tool_not_in_release = нет в версии { $release }
snapshot_tool_not_in_mcp = нет среди инструментов MCP
snapshot_tool_not_in_session = нет в этом сеансе
