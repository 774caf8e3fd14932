effective_runs_session = The session runs as this agent, so these are the values of the main conversation.
effective_as_subagent = What it gets when it is called as a subagent
effective_at_default = Values that nothing here sets
effective_flow = How it gets its tools
effective_description = What the main conversation is told about it
effective_assumed = Assumed
effective_no_description = Nothing: it has no description.
effective_built_in_description = Claude Code's own description. In short: { $summary }
