denied_agent_summary = An agent loads, but a deny rule hides it.
denied_agent_explanation =
    A deny rule `Agent(name)` or `Task(name)` hides the agent with exactly that name from Claude, and calls to it are
    refused. The rule can be in any settings file or in `--disallowedTools`. Claude Code applies the deny rules of all
    files together, so an allow rule in another file does not bring the agent back.

denied_agent_by_rule = nothing can call this agent, because { $rule } denies it
denied_agent_rule_label = the rule
