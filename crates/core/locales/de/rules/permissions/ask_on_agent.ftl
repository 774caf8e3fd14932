ask_on_agent_summary = Eine ask-Regel nennt einen Agenten, und Claude Code startet ihn ohne Nachfrage.
ask_on_agent_explanation =
    `Agent(name)` wirkt nur unter `deny`. Unter `ask` wird es akzeptiert und nie beachtet. Um vor jedem Start gefragt zu
    werden, tragen Sie nur `Agent` unter `ask` ein. Auch eine Regel für einen Parameter des Aufrufs fragt nach, etwa
    `Agent(subagent_type:name)` oder `Agent(model:opus)`.
ask_on_agent_never_asks = { $rule } fragt nie nach, weil der Name eines Agenten nur in einer deny-Regel zählt
ask_on_agent_write_or_deny = schreiben Sie { $rule } oder verschieben Sie die Regel nach `deny`
