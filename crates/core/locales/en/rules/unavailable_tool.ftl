unavailable_tool_summary = `tools` names a tool that this agent cannot have.
unavailable_tool_explanation =
    `tools` can only choose among the tools that Claude Code allows a subagent. No subagent gets AskUserQuestion or
    EnterPlanMode. An agent in the background, which is the default, also does not get the task list or the tools that
    schedule prompts. And no agent gets a tool that the session itself lacks or denies.
