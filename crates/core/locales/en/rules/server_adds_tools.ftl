server_adds_tools_summary = `mcpServers` gives the agent all of a server's tools, whatever `tools` and deny rules say.
server_adds_tools_explanation =
    An agent gets every tool of a server that is named in its `mcpServers`. That is so even when `tools` lists only a
    few of them, or a deny rule blocks them. Only `disallowedTools` takes them away again.

# $origin is the setting or flag that denies one of the tools.
server_adds_tools_despite_rule = this grants every tool of { $server }, whatever { $origin } says
server_adds_tools_despite_list = this grants every tool of { $server }, whatever `tools` says
server_adds_tools_disallow =
    name the unwanted ones in `disallowedTools`; a server that the session has needs no entry here
# The label of a related place.
server_adds_tools_idle_rule = this rule does not stop them
