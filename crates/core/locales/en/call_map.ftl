## What a node of the map is.

call_map_node_command = command
call_map_node_skill = skill
call_map_node_instructions = instructions
call_map_node_hooks = hooks
call_map_node_agent = agent
call_map_node_missing = reaches nobody
call_map_node_not_checked = not checked

## Labels in a Mermaid chart. They must have no straight double quote.

call_map_chart_missing = { $name } (nobody)
call_map_chart_not_checked = { $name } (not checked)
call_map_chart_no_agent_tool = no Agent tool
call_map_chart_gains = can also { $capabilities }
