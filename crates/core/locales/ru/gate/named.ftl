named_in_tools = список `tools` агента `{ $agent }`
