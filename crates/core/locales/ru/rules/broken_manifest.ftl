broken_manifest_summary = В `plugin.json` плагина ошибка, поэтому плагин или часть его агентов не загружается.
broken_manifest_explanation =
    `plugin.json` должен быть строгим JSON и содержать `name`. Если в нём есть ключ `agents`, Claude Code читает только
    перечисленные там файлы. Каждая запись должна быть путём к одному файлу Markdown и начинаться с `./`, например
    `./agents/reviewer.md`. Если запись указывает на папку, не загружается весь плагин. Без этого ключа Claude Code
    читает всю папку `agents` плагина.

    Плагин не загружается и тогда, когда его хуки для `PreToolUse` или `PermissionRequest` имеют неверную структуру или
    стоят не на месте. Файл `marketplace.json` маркетплейса тоже должен быть строгим JSON.
broken_manifest_plugin_dropped = Claude Code отбрасывает весь этот плагин, так как { $reason }
broken_manifest_file_missing = { $name } нет среди файлов плагина, поэтому эта запись не определяет агента
broken_manifest_installed_list =
    не загружается ни один установленный плагин, так как этот список — не строгий JSON: { $error }
broken_manifest_marketplace =
    из этого маркетплейса нельзя установить ни один плагин, так как это не строгий JSON: { $error }
broken_manifest_folder_help = перечислите все файлы или удалите этот ключ, чтобы Claude Code читал всю папку `agents`
broken_manifest_list_files = Перечислить файлы
