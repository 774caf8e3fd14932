no_usable_tool_summary = No entry of `tools` gives the agent a tool, so every launch is refused.
no_usable_tool_explanation =
    Claude still sees the agent, and will try to use it. But Claude Code refuses to launch an agent whose `tools` list
    names something and gives it no tool at all. This often happens with agents that were written for another assistant,
    and with tool names in lower case.

no_usable_tool_refused = every launch of this agent is refused, because `tools` names no tool that it can have
no_usable_tool_help = list at least one, such as `Read`, or leave `tools` out to give it every tool
