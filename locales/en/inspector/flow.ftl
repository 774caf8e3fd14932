flow_possible = What this kind of session can have
flow_of_session = The session's tools
flow_in_background = The agent's, in the background
flow_in_foreground = The agent's, in the foreground
flow_where = Where it runs
flow_background = Background
flow_foreground = Foreground
flow_refused = Nothing that `tools` names is left, so the launch is refused.
