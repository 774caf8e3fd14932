server_adds_tools_summary = `mcpServers` gives the agent all of a server's tools, whatever `tools` and deny rules say.
server_adds_tools_explanation =
    An agent gets every tool of a server that is named in its `mcpServers`. That is so even when `tools` lists only a
    few of them, or a deny rule blocks them. Only `disallowedTools` takes them away again.
