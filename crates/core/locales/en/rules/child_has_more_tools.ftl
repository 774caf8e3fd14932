child_has_more_tools_summary = An agent that cannot write can launch one that can.
child_has_more_tools_explanation =
    A subagent does not inherit the tool limits of the agent that launched it. So an agent that has only Read and Agent
    can ask `general-purpose` to write files for it. This is a warning when the agent says that it is read-only, and
    otherwise a hint.

child_has_more_tools_can_write = this agent cannot write, but it can launch { $child }, which can
child_has_more_tools_help = if this agent must never change files, take its Agent tool away
