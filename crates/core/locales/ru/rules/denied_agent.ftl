denied_agent_summary = Агент загружается, но его скрывает правило deny.
denied_agent_explanation =
    Правило deny `Agent(name)` или `Task(name)` скрывает от Claude агента в точности с этим именем, и его вызовы
    отклоняются. Правило может стоять в любом файле настроек или в `--disallowedTools`. Claude Code применяет правила
    deny из всех файлов вместе, поэтому правило allow в другом файле агента не вернёт.
denied_agent_by_rule = этого агента нельзя вызвать, так как его запрещает { $rule }
denied_agent_rule_label = правило
