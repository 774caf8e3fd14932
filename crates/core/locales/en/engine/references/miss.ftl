miss_call_refused = Claude Code refuses this call, because { $cause }
miss_skill_refused = Claude Code refuses to run this skill, because { $cause }
miss_skill_runs_as_another = this skill runs as `{ $agent }` instead, because { $cause }
miss_hook_never_fires = this hook never fires, because { $cause }
miss_hook_fires_less = this part of the matcher never makes the hook fire, because { $cause }

## Each completes "because …".

miss_no_agent_named = no agent is named `{ $name }`
miss_lacks_plugin = a plugin's agent goes only by its full name, such as `{ $name }`
miss_file_name = an agent goes by its `name` and not by its file, and the one in `{ $file }` is named `{ $agent }`
miss_not_exact = the name must be exactly `{ $agent }` here
miss_no_tool_named = no tool is named `{ $name }`
miss_more_than_a_name = a matcher is compared with the tool's name alone, and no name fits it
miss_server_without_tool = a matcher must fit a tool's whole name, and this names only a server
miss_server_lacks_plugin = the tools of this plugin's server start with `{ $prefix }`
miss_invalid_pattern = its matcher is not a valid regular expression
