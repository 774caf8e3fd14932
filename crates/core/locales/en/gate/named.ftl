named_in_tools = the `tools` list of `{ $agent }`
