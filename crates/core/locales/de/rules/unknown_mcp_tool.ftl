unknown_mcp_tool_summary = Eine Liste nennt ein MCP-Tool oder einen MCP-Server, den die Sitzung nicht hat.
unknown_mcp_tool_explanation =
    Ein MCP-Tool heißt `mcp__server__tool`. Im Servernamen wird jedes Zeichen außer Buchstaben, Ziffern, `-` und `_` zu
    `_`. Claude Code ignoriert einen Namen, der auf kein Tool passt, ohne das zu melden. whichagent kann das nur prüfen,
    wenn der Workspace die Tools des Servers aufführt oder als vollständig markiert ist.
unknown_mcp_tool_no_match = { $entry } passt auf kein Tool dieser Sitzung
unknown_mcp_tool_not_offered = dieser Agent erhält { $tools } nicht, weil kein verbundener Server das anbietet
unknown_mcp_tool_connect = verbinden Sie den Server oder prüfen Sie die Namen mit `/mcp`
unknown_mcp_tool_no_server = die Sitzung hat keinen MCP-Server namens { $name }
unknown_mcp_tool_kept_out = { $list } verhindert, dass sich der Server { $name } verbindet
