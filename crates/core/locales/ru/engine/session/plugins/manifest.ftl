manifest_not_json = манифест — не строгий JSON: { $error }
manifest_bad_name = в манифесте нужно `name` без пробелов, `:`, `/` и `@`
manifest_version_not_text = `version` в манифесте — не строка
manifest_bad_path = в `{ $key }` манифеста допустимы только пути, начинающиеся с `./`
manifest_bad_agent_file = в `agents` манифеста допустимы только файлы Markdown, например `./agents/reviewer.md`
manifest_conflicts_with_marketplace =
    в его записи в маркетплейсе указаны `"strict": false` и `{ $key }`, хотя у плагина есть и манифест
