specifier_grants_all_summary = В `tools` часть в скобках не ограничивает инструмент.
specifier_grants_all_explanation =
    `Bash(git diff *)` в `tools` даёт агенту Bash для любых команд, потому что часть в скобках Claude Code игнорирует.
    Чтобы ограничить команды, используйте правила разрешений в файле настроек или хук `PreToolUse`. `Agent(a, b)`
    ограничивает круг вызываемых субагентов, только когда агент ведёт сеанс через `--agent`.
specifier_grants_all_any_agent = { $entry } позволяет субагенту вызвать любого агента
specifier_grants_all_deny_agent =
    имена учитываются только при `--agent`; чтобы заблокировать агента, запретите `Agent(name)`
specifier_grants_all_whole_tool = { $entry } даёт { $tool } целиком
specifier_grants_all_use_rules =
    чтобы ограничить возможности инструмента, используйте правила разрешений или хук `PreToolUse`
