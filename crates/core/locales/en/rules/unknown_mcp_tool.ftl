unknown_mcp_tool_summary = A list names an MCP tool or server that the session does not have.
unknown_mcp_tool_explanation =
    An MCP tool is named `mcp__server__tool`. In the server's name, every character but letters, digits, `-` and `_`
    becomes `_`. Claude Code ignores a name that matches no tool, and does not tell you. whichagent can check this only
    when the workspace lists the server's tools, or is marked as complete.

unknown_mcp_tool_no_match = { $entry } matches no tool of this session
unknown_mcp_tool_not_offered = this agent does not get { $tools }, which no connected server offers
unknown_mcp_tool_connect = connect the server, or check the names with `/mcp`
unknown_mcp_tool_no_server = the session has no MCP server named { $name }
unknown_mcp_tool_kept_out = { $list } keeps the server { $name } from connecting
