not_in_session_summary = Агент лежит в правильной папке агентов, но этот сеанс её не читает.
not_in_session_explanation =
    Claude Code читает агентов проекта из каждой папки `.claude/agents` между рабочей папкой и корнем репозитория. В
    папки ниже рабочей и рядом с ней он не заглядывает. Для других папок нужен `--add-dir`, а для плагина —
    `--plugin-dir` или `enabledPlugins`. `--safe-mode`, `--setting-sources` и управляемые настройки могут отключить
    целую область, например всех агентов проекта.
not_in_session_unread = этот сеанс не читает этого агента, так как { $why }
not_in_session_start_there_or_move =
    запустите Claude Code в той папке или перенесите файл в `.claude/agents` самого репозитория
not_in_session_start_there_or_add = запустите Claude Code в той папке или укажите её в `--add-dir`
not_in_session_add_folder = укажите папку в `--add-dir`; настройка `additionalDirectories` агентов не загружает
not_in_session_move_file = перенесите файл в `agents` внутри той папки
not_in_session_rename = дайте ему другое `name`
not_in_session_add_to_manifest = добавьте его в `agents` в `plugin.json` или удалите этот ключ
not_in_session_install_plugin = установите плагин или укажите его папку в `--plugin-dir`
not_in_session_fix_manifest = исправьте `plugin.json` плагина
not_in_session_cause = причина
