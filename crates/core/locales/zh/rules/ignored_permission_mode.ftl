ignored_permission_mode_summary = `permissionMode` 在此会话中不起作用。
ignored_permission_mode_explanation =
    只有启动代理的对话处于 `default` 或 `dontAsk` 模式时，此字段才有效，而终端会话以 `auto` 模式启动。
    此字段永远无法开启 `bypassPermissions`；通过 `--agent` 让代理运行整个会话时，它也不起作用。要在所有模式下限制代理，
    请限制它的 `tools`。
ignored_permission_mode_runs_in = 此代理以 `{ $mode }` 而非 `{ $asked }` 模式运行：{ $reason }
ignored_permission_mode_limit_help = 要在所有模式下约束该代理，请限制它的 `tools`
ignored_permission_mode_auto_help = 除非 `--permission-mode` 另有指定，终端会话都以 `auto` 模式启动
ignored_permission_mode_allow_help = 要让代理免去权限提示，请在设置文件中用 `permissions.allow` 允许它所需的操作
ignored_permission_mode_session_label = 会话的模式
