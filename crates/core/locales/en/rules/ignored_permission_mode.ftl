ignored_permission_mode_summary = `permissionMode` does nothing in this session.
ignored_permission_mode_explanation =
    The field has an effect only when the conversation that launches the agent is in `default` or `dontAsk` mode, and a
    terminal session starts in `auto` mode. The field can never turn on `bypassPermissions`, and it does nothing when
    the agent runs the whole session with `--agent`. To limit an agent in every mode, limit its `tools`.

ignored_permission_mode_runs_in = this agent runs in `{ $mode }`, not in `{ $asked }`: { $reason }
ignored_permission_mode_limit_help = to hold the agent back in every mode, limit its `tools`
ignored_permission_mode_auto_help = a session in a terminal starts in `auto`, unless `--permission-mode` says otherwise
ignored_permission_mode_allow_help =
    to spare the agent its permission prompts, allow what it needs with `permissions.allow` in a settings file
ignored_permission_mode_session_label = the session's mode
