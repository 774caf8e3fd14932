ignored_permission_mode_summary = `permissionMode` does nothing in this session.
ignored_permission_mode_explanation =
    The field has an effect only when the conversation that launches the agent is in `default` or `dontAsk` mode, and a
    terminal session starts in `auto` mode. The field can never turn on `bypassPermissions`, and it does nothing when
    the agent runs the whole session with `--agent`. To limit an agent in every mode, limit its `tools`.
