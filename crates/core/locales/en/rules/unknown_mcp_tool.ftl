unknown_mcp_tool_summary = A list names an MCP tool or server that the session does not have.
unknown_mcp_tool_explanation =
    An MCP tool is named `mcp__server__tool`. In the server's name, every character but letters, digits, `-` and `_`
    becomes `_`. Claude Code ignores a name that matches no tool, and does not tell you. whichagent can check this only
    when the workspace lists the server's tools, or is marked as complete.
