caveat_module =
    Модуль плагина может выполнить любой код и разрешить или заблокировать любое обращение, даже вопреки правилу deny.
caveat_unmodelled = whichagent не знает, что делает { $name }, а это может изменить ответ.
caveat_own_skill = Агент может загрузить навык { $skill }, который затем разрешает { $rule }.
caveat_callers_skill =
    Навык { $skill } разрешает { $rule } до конца хода, в котором он загружен, в том числе агентам, вызванным в это
    время.
caveat_skills_hook = Навык { $skill } добавляет { $hook }, как только его загрузит основной диалог.
caveat_session_hook = Из-за агента срабатывает { $hook }; он выполняет код, который whichagent не читает.
caveat_own_command =
    Агент сам выполняет { $command } в хуке или предзагруженном навыке, и инструмент для этого не нужен.
caveat_teammate =
    Включены команды агентов. Когда его вызывают как участника команды, его `hooks` и `permissionMode` игнорируются.
caveat_mcp_tools = По файлам нельзя понять, что делают его инструменты MCP.
caveat_ignored_rule = Claude Code игнорирует файл настроек с ошибкой, поэтому { $rule } из него не действует.
caveat_ignored_key = Claude Code игнорирует файл настроек с ошибкой, поэтому `{ $key }` из него не действует.
caveat_label_module = решает модуль
caveat_label_unmodelled = неизвестно: { $name }
caveat_label_skill = навык может разрешить больше
caveat_label_hook = хук выполняет код
caveat_label_own_command = сам выполняет команду
caveat_label_teammate = в команде агентов иначе
caveat_label_mcp_tools = возможно, через MCP
caveat_label_ignored_file = настройки игнорируются
