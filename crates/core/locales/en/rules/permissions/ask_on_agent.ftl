ask_on_agent_summary = An ask rule names an agent, and Claude Code launches that agent without asking.
ask_on_agent_explanation =
    `Agent(name)` works under `deny` only. Under `ask` it is accepted and never looked at. To be asked before every
    launch, put the bare `Agent` under `ask`. A rule for a parameter of the call asks too, as
    `Agent(subagent_type:name)` or `Agent(model:opus)` does.

ask_on_agent_never_asks = { $rule } never asks, because an agent's name counts only in a deny rule
ask_on_agent_write_or_deny = write { $rule }, or move the rule to `deny`
