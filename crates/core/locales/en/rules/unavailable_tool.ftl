unavailable_tool_summary = `tools` names a tool that this agent cannot have.
unavailable_tool_explanation =
    `tools` can only choose among the tools that Claude Code allows a subagent. No subagent gets AskUserQuestion or
    EnterPlanMode. An agent in the background, which is the default, also does not get the task list or the tools that
    schedule prompts. And no agent gets a tool that the session itself lacks or denies.

unavailable_tool_not_given = this agent does not get { $tools }, because { $reason }
# The label of a related place.
unavailable_tool_cause = the cause

# These complete "because …". $origin is a setting, a flag or a variable.
unavailable_tool_never_given = Claude Code never gives such a tool to a subagent
unavailable_tool_not_planning = its `permissionMode` is not `plan`
unavailable_tool_background = it runs in the background
unavailable_tool_goes_with_bash = { $origin } takes Bash away, and Monitor goes with it
unavailable_tool_no_nesting = { $origin } turns nesting off
unavailable_tool_ruled_out = { $origin } rules that out
unavailable_tool_not_in_session = this session does not have such a tool

unavailable_tool_needs_main_conversation = only the main conversation has it
unavailable_tool_needs_foreground = an agent gets such a tool only when Claude runs it in the foreground
unavailable_tool_needs_task_list = only older models have the task list, unless `CLAUDE_CODE_ENABLE_TODO_TOOLS=1` is set
unavailable_tool_needs_terminal = only a session in a terminal has it, and not one that is started with `-p`
unavailable_tool_needs_windows = it is there on Windows, and elsewhere with `CLAUDE_CODE_USE_POWERSHELL_TOOL=1`
unavailable_tool_needs_feature =
    Claude Code has it only with a certain account, plugin, MCP server or feature; if yours has it, the agent gets it
