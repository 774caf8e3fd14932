## Each completes "it can …".

capability_write = write
capability_run = run commands
capability_network = reach the network
capability_mcp = use MCP
capability_delegate = delegate
capability_read = read files

## Short labels for how an agent comes by a capability.

route_listed = listed
route_inherited = inherited
route_memory = through `memory`
route_bash = through Bash
route_child = through a child
route_monitor = through Monitor
route_power_shell = through PowerShell
route_hook = through its own hook
route_server = through its own server
route_preloaded = through a preloaded skill
route_skill = through a skill
