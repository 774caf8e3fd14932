malformed_hooks_summary = У `hooks` не та структура, которая нужна Claude Code.
malformed_hooks_explanation =
    В `hooks` у каждого события есть список. У каждого элемента этого списка есть необязательный `matcher` и собственный
    список `hooks`, а каждому хуку в нём нужен `type`. Если `hooks` — что угодно, кроме словаря событий, пусть даже
    пустой список, Claude Code пропускает весь файл. Так же он поступает, если неверна структура `PreToolUse` или
    `PermissionRequest`. Для любого другого события он молча игнорирует только ошибочный хук.

    Та же структура нужна в настройках, во frontmatter навыка и в `hooks.json` или манифесте плагина. Там из-за ошибки в
    хуке, который может блокировать инструмент, теряется файл настроек, все хуки навыка или весь плагин.
malformed_hooks_never_run = эти хуки никогда не выполняются, так как { $problem }
malformed_hooks_one_never_runs = этот хук никогда не выполняется, так как { $problem }; остальная часть файла действует
malformed_hooks_none_runs = ни один хук этого файла не выполняется, так как { $problem }
malformed_hooks_not_json = ни один хук этого файла не выполняется, так как это не строгий JSON: { $error }
malformed_hooks_help =
    записывайте каждое событие как
    `PreToolUse: [{"{"} matcher: Bash, hooks: [{"{"} type: command, command: … {"}"}] {"}"}]`
malformed_hooks_empty_help = если хуков нет, уберите поле
malformed_hooks_remove = Удалить
