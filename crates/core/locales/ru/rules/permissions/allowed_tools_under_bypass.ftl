allowed_tools_under_bypass_summary = `--allowedTools` задан для сеанса, который не запрашивает разрешений.
allowed_tools_under_bypass_explanation =
    `--allowedTools` перечисляет то, что может выполняться без запроса. Инструментов он не отнимает. В режиме
    `bypassPermissions` без запроса выполняется всё, поэтому инструменты, которых нет в списке, тоже работают, причём у
    всех агентов. `--tools` ограничивает сеанс названными инструментами, а `--disallowedTools` действует и в этом
    режиме.
allowed_tools_under_bypass_restricts_nothing =
    в режиме `bypassPermissions` флаг `--allowedTools` ничего не ограничивает, поэтому не указанные в нём инструменты
    тоже работают
allowed_tools_under_bypass_help = перечислите нужные инструменты в `--tools` или запрещённые в `--disallowedTools`
allowed_tools_under_bypass_mode = режим задан здесь
