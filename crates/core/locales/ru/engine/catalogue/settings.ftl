settings_about_model = Модель сеанса.
settings_about_available_models =
    Модели, которые можно использовать. Псевдоним другой модели даёт новейшую модель её семейства из списка, а если
    такой нет, выбор не учитывается.
settings_about_effort_level =
    Уровень усилий. Не может быть `max`, а в файле пользователя не действует на текущих моделях.
settings_about_agent = Основной диалог ведёт этот агент.
settings_about_env = Переменные; они важнее переменных оболочки.
settings_about_permissions = Правила разрешений и начальный режим.
settings_about_permissions_deny =
    Имя инструмента убирает инструмент, `Agent(name)` убирает агента, а `Tool(pattern)` отклоняет подходящие обращения.
settings_about_permissions_ask =
    Обращения к инструментам, которые всегда требуют одобрения, если их не отклоняет правило deny.
settings_about_permissions_allow = Заранее отвечает на запросы разрешений. Инструментов не добавляет.
settings_about_permissions_additional_directories =
    Дополнительные рабочие папки. В отличие от `--add-dir`, агенты из них не читаются.
settings_about_permissions_default_mode =
    Режим разрешений сеанса. Файлы проекта не могут выбрать `auto` или `bypassPermissions`.
settings_about_permissions_disable_auto_mode = `disable` запрещает сеансу режим `auto`.
settings_about_disable_auto_mode = То же, что `permissions.disableAutoMode`.
settings_about_use_auto_mode_during_plan =
    `false` отключает классификатор режима `auto` в режиме планирования. В общем файле проекта это задать нельзя.
settings_about_auto_mode_classify_all_shell =
    В режиме `auto` отправляет классификатору каждую команду, независимо от правил allow.
settings_about_permissions_disable_bypass_permissions_mode = `disable` запрещает сеансу режим `bypassPermissions`.
settings_about_allow_managed_permission_rules_only =
    В управляемых настройках отменяет правила разрешений всех остальных файлов.
settings_about_disable_all_hooks =
    `true` отключает все хуки, в том числе хуки агентов. Управляемые хуки можно отключить только в управляемых
    настройках.
settings_about_allow_managed_hooks_only = В управляемых настройках отключает хуки пользователей и проектов.
settings_about_sandbox_enabled = Выполняет команды в песочнице.
settings_about_sandbox_auto_allow_bash_if_sandboxed =
    При `false` команда в песочнице требует разрешения, как любая другая.
settings_about_claude_md_excludes = Шаблоны исключаемых файлов инструкций.
settings_about_disable_workflows = `true` убирает Workflow.
settings_about_enabled_plugins = Какие из установленных плагинов загружаются.
settings_about_auto_memory_enabled = При `false` поле `memory` не действует.
settings_about_worktree_base =
    Откуда начинается новый worktree: `fresh` — основная ветка удалённого репозитория, `head` — текущий коммит.
settings_about_include_git_instructions = `false` исключает статус git из контекста агента.
settings_about_strict_plugin_only_customization =
    В управляемых настройках отключает агентов, навыки и MCP-серверы пользователей и проектов либо только перечисленные
    виды.
settings_about_read_fence = `true` в любом файле запрещает чтение вне рабочих папок во всех режимах.
settings_about_write_fence =
    `true` в любом файле запрещает Edit и Write вне рабочих папок во всех режимах. Команды по-прежнему могут туда
    писать.
settings_about_disable_skill_commands = `true` запрещает выполнять команды из текста навыка.
settings_about_agent_view_off = `true` убирает встроенного агента `claude`.
settings_about_allowed_servers = Подключаются только эти MCP-серверы. Списки из всех файлов объединяются.
settings_about_bundled_skills_off =
    `true` убирает навыки из поставки Claude Code, так что ни один агент их не предзагружает.
settings_about_cache_ttl = Как долго промпт субагента хранится в кэше: `5m` или `1h`. Важнее поля самого агента.
settings_about_denied_models =
    В управляемых настройках: семейства и версии моделей, на которых ничто не может работать.
settings_about_denied_servers = MCP-серверы, которые никогда не подключаются.
settings_about_enable_workflows = `false` убирает Workflow.
settings_about_enforce_models =
    `true` делает моделью по умолчанию первую из `availableModels`, если прежней нет в этом списке.
settings_about_managed_servers_only =
    В управляемых настройках при `true` учитывается только их собственный `allowedMcpServers`.
settings_about_max_effort = Наибольший уровень усилий для любого агента. Действует наименьшее значение из всех файлов.
settings_about_models_match =
    В управляемых настройках при `exact` идентификатор в `availableModels` обозначает только эту версию.
settings_about_model_overrides = Для идентификатора модели — идентификатор, который отправляется вместо него.
settings_about_model_settings = Для каждой модели — свои `effortLevel` и `maxEffortLevel`.
settings_about_newest_release = В управляемых настройках: самая новая версия, которая запустится.
settings_about_oldest_release = В управляемых настройках: самая старая версия, которая запустится.
settings_about_sideloading_off =
    В управляемых настройках `true` не даёт Claude Code запуститься с `--agents`, `--plugin-dir` или `--mcp-config`.
settings_about_skill_overrides =
    Навык, для которого здесь указано `off` или `user-invocable-only`, не предзагружается, если только он не из плагина.
settings_about_thinking = `false` отключает размышления, и тогда уровень усилий Opus 5 не превышает `high`.
