fields_about_name = Обязательно. По этому имени агента вызывают и переопределяют. Без `:` и без `-` в начале.
fields_about_description =
    Обязательно. Подсказывает Claude, когда делегировать. Остаётся в контексте основного диалога.
fields_about_tools = Агент получает только эти инструменты. Если поля нет — все, если оно пустое — ни одного.
fields_about_disallowed_tools =
    Инструменты, которые отнимаются в последнюю очередь, чем бы они ни были выданы. Запись с уточнением отнимает
    инструмент целиком.
fields_about_model = Псевдоним, полный идентификатор модели или `inherit`. Если поля нет — модель вызывающего.
fields_about_effort = Сколько усилий модель тратит на каждый шаг.
fields_about_permission_mode =
    Как решаются его запросы разрешений. Действует, только если вызывающий работает в `default` или `dontAsk`.
fields_about_max_turns = Сколько запросов он может сделать, прежде чем его остановят.
fields_about_skills = Навыки, полный текст которых с самого начала есть в его контексте.
fields_about_memory = Даёт ему папку заметок, которая сохраняется после сеанса, а с ней Read, Write и Edit.
fields_about_background = `true` оставляет его в фоне, даже когда вызов просит передний план.
fields_about_isolation = `worktree` запускает его в отдельном git worktree.
fields_about_omit_claude_md = `true` исключает все файлы инструкций, кроме управляемого.
fields_about_hooks =
    Хуки, действующие, пока он работает: событие → список `{"{"}matcher, hooks{"}"}`. Из-за неверной структуры может не
    загрузиться весь файл.
fields_about_mcp_servers =
    Список MCP-серверов (имена или определения), чьи инструменты он получает независимо от `tools`.
fields_about_experimental = `cacheTtl` задаёт, как долго его промпт хранится в кэше.
fields_about_color = Его цвет в терминале.
fields_about_auto_compact_window = Размер контекста в токенах, при котором его история сжимается.
fields_about_initial_prompt = Первая реплика пользователя; только когда он ведёт сеанс через `--agent`.
fields_mode_default = Спрашивает перед правками и командами.
fields_mode_manual = Другое название `default`.
fields_mode_accept_edits = Правит файлы без запроса.
fields_mode_auto = Каждое действие одобряет или блокирует классификатор.
fields_mode_dont_ask = Отклоняет всё, о чём пришлось бы спросить.
fields_mode_bypass_permissions = Никогда не спрашивает. Включить этот режим может только сеанс.
fields_mode_plan = Исследует и предлагает, ничего не меняя.
fields_memory_user = Заметки в `~/.claude/agent-memory`, для всех проектов.
fields_memory_project = Заметки в `.claude/agent-memory`; их коммитят.
fields_memory_local = Заметки в `.claude/agent-memory-local`; их не коммитят.
fields_isolation_worktree = Отдельный git worktree. Вне репозитория каждый запуск отклоняется.
fields_isolation_remote = Тоже worktree, насколько это удалось проверить. В плагине и вне репозитория не действует.
fields_cache_5m = Пять минут, по умолчанию.
fields_cache_1h = Один час.
