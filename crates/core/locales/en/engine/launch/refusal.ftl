## Why Claude Code refuses a call. Each completes "because …".

refusal_agent_tool_denied = { $rule } denies the Agent tool
refusal_session_lacks_agent_tool = { $switch } leaves the session no Agent tool
refusal_agent_tool_not_listed = the caller's `tools` list does not have the Agent tool
refusal_agent_tool_disallowed = the caller's `disallowedTools` list takes the Agent tool away
refusal_nesting_turned_off = `{ $variable }` is 1, so a subagent cannot call another
refusal_depth_limit = `{ $variable }` lets subagents nest only { $levels } levels deep
refusal_no_nesting_by_default = a subagent cannot call another unless `{ $variable }` allows it
refusal_default_depth_limit = subagents nest only { $levels } levels deep, which is the default of `{ $variable }`
refusal_unread = the definition of `{ $name }` is never read: { $why }
refusal_not_in_session = `{ $name }` is not in this session: { $why }
refusal_skipped = Claude Code skips the file of `{ $name }`: { $why }
refusal_short_name = a plugin's agent is called only by its full name, `{ $full_name }`
refusal_not_listed = the agent that runs the session does not list `{ $name }` in `Agent(…)`
refusal_forks_turned_off = { $variable } turns forks off
refusal_forks_only_on_request = this session has `{ $fork }` only with `{ $variable }=1`
refusal_no_agent_tool = the caller has no Agent tool
refusal_no_such_agent = the caller is offered no agent named `{ $name }`
refusal_ambiguous = the name could mean { $names }
refusal_denied = { $rule } denies it
refusal_built_in_without_tools = the session has none of its tools
refusal_no_tools = no entry of its `tools` is a tool that it can have
refusal_no_repository = it needs a worktree, and the session is not in a git repository
refusal_nested_fork = a fork cannot fork again
refusal_bad_parameter = a call's `{ $parameter }` cannot have that value

## Stands between each two names in `refusal_ambiguous`.

refusal_between_names = {" "}or{" "}
refusal_skill_command = a skill that it preloads runs { $command }, which is not allowed without asking
refusal_nested_teammate = a teammate and its subagents cannot give a call a `name`
refusal_background_child = a teammate and its subagents cannot run an agent in the background
