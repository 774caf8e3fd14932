overview_title = Обзор
overview_totals = Как работают агенты
overview_list_only_these = Показать только их
overview_problems_by_rule = Проблемы по правилам
overview_run_as_written = { $count ->
    [one] работает как написано
    [few] работают как написано
   *[other] работают как написано
}
overview_run_otherwise = { $count ->
    [one] работает не как написано
    [few] работают не как написано
   *[other] работают не как написано
}
overview_never_run = { $count ->
    [one] не работает
    [few] не работают
   *[other] не работают
}
overview_column_agent = Агент
overview_column_runs = Работа
overview_column_scope = Область
overview_column_model = Модель
overview_column_effort = Усилия
overview_column_turn_limit = Лимит ходов
overview_column_write = Запись
overview_column_run = Команды
overview_column_network = Сеть
overview_column_mcp = MCP
overview_column_delegate = Делегир.
overview_column_description_tokens = Токены описания
overview_column_prompt_tokens = Токены промпта
overview_column_file = Файл
overview_column_why = Почему не как написано
overview_table = Таблица агентов
overview_agents = Агенты
overview_filter = Фильтр агентов
overview_filter_placeholder = По всем столбцам
overview_export = Экспорт CSV
overview_agent_count = { $count ->
    [one] { $count } агент
    [few] { $count } агента
   *[other] { $count } агентов
}
overview_table_note =
    Модель, усилия и доступ указаны для обычного вызова в этом сеансе. Прочерк означает «никогда». Число токенов
    приблизительно.
overview_show_more = Показать ещё (осталось { $count })
overview_says_read_only = Заявляет, что только читает, но может изменять файлы.
overview_never = никогда
overview_level_freely = свободно
overview_level_classifier = auto
overview_level_only_these = частично
overview_level_after_asking = запрос
overview_level_unknown = неясно
overview_level_only_exempt = мало
overview_means_freely = Запроса нет. Остановить это может только правило deny, правило ask или хук.
overview_means_classifier = Запроса нет. В режиме `auto` каждое обращение оценивает классификатор.
overview_means_only_these = Без запроса выполняется то, что названо в правиле allow, хуке или навыке.
overview_means_after_asking = В терминале появляется запрос. При `claude -p` обращение не проходит.
overview_means_unknown = Это может допустить хук, инструмент MCP или настройка, которой whichagent не знает.
overview_means_only_exempt = Отклоняется всё, кроме того, чему не нужно одобрение, например читающих команд.
overview_means_caveat = Этот ответ может измениться. Отчего, сказано на вкладке «Доступ» агента.
overview_by_tool = через { $tool }
overview_by_child = через агента
overview_by_hook = через хук
overview_by_memory = через память
overview_by_server = через сервер
overview_by_skill = через навык
