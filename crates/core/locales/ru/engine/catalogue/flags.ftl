flags_about_agents = Определяет агентов для этого сеанса в строгом JSON.
flags_about_agent = Основной диалог ведёт этот агент.
flags_about_model = Модель сеанса.
flags_about_effort = Уровень усилий, только для модели сеанса.
flags_about_permission_mode = Режим разрешений сеанса.
flags_about_dangerously_skip_permissions = Запускает в режиме `bypassPermissions`.
flags_about_tools = Из встроенных инструментов у сеанса будут только эти.
flags_about_allowed_tools =
    Инструменты, которым не нужно разрешение. Если указать Grep или Glob, оба появятся наряду с Bash.
flags_about_disallowed_tools = Правила deny для этого сеанса.
flags_about_add_dir =
    Добавляет папку. Если она вне доверенного проекта, её агентам достаются только никем не занятые имена.
flags_about_plugin_dir = Загружает плагин из папки.
flags_about_settings = Настройки в виде JSON или файла; уступают управляемым.
flags_about_setting_sources = Какие из источников `user`, `project` и `local` читаются.
flags_about_disable_slash_commands = Отключает навыки: нет инструмента Skill, и ничего не предзагружается.
flags_about_strict_mcp_config = Исключает все MCP-серверы, кроме заданных в `--mcp-config`.
flags_about_safe_mode = Отключает всех собственных агентов.
flags_about_bare = Минимальный сеанс без инструмента Agent.
flags_about_print = Отвечает один раз, без терминала. Кратко: `-p`.
flags_about_restricted =
    Не читает ни ваших файлов, ни файлов проекта, убирает WebFetch и инструменты, выполняющие команды, если они не
    указаны в `--tools`, и ограничивает файловые инструменты рабочими папками.
