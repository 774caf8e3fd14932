ignored_permission_mode_summary = В этом сеансе `permissionMode` не действует.
ignored_permission_mode_explanation =
    Поле действует, только когда диалог, запускающий агента, работает в режиме `default` или `dontAsk`, а терминальный
    сеанс начинается в режиме `auto`. Поле никогда не включает `bypassPermissions` и не действует, когда агент ведёт
    весь сеанс через `--agent`. Чтобы ограничить агента во всех режимах, ограничьте его `tools`.
ignored_permission_mode_runs_in = этот агент работает в режиме `{ $mode }`, а не `{ $asked }`: { $reason }
ignored_permission_mode_limit_help = чтобы сдержать агента во всех режимах, ограничьте его `tools`
ignored_permission_mode_auto_help =
    сеанс в терминале начинается в режиме `auto`, если в `--permission-mode` не задан другой
ignored_permission_mode_allow_help =
    чтобы избавить агента от запросов разрешений, разрешите нужное через `permissions.allow` в файле настроек
ignored_permission_mode_session_label = режим сеанса
