finding_also_here = и здесь
finding_did_you_mean = может быть, { $meant }?
finding_file_is_skipped = Claude Code пропускает этот файл, так как { $cause }
finding_plugin_agent_loses_fields =
    этот агент плагина теряет все свои поля и получает все инструменты, так как { $cause }
finding_may_be_new = в Claude Code { $release }: { $finding }; в вашей, более новой версии это могло появиться
finding_more_names = ещё { $count }
edits_comment_out = Закомментировать
edits_rename_key = Переименовать в `{ $name }`
edits_change_to = Заменить на `{ $name }`
fences_drop_code_fence = { $title } и убрать ограждение блока кода { $language }
fences_put_around_fields = Окружить поля строками `---`
json_code_fence_help = ограждению блока кода вокруг JSON в файле не место
json_strict_help = JSON не допускает ни комментариев, ни запятой перед `{"}"}` или `]`
json_remove_comments = Удалить комментарии
json_remove_trailing_comma = Удалить лишнюю запятую
hooks_events_help = запишите `hooks` как словарь, где каждое событие стоит прямо под ним
hooks_shape_help =
    напишите `"{ $event }": [{"{"} "hooks": [{"{"} "type": "command", "command": … {"}"}] {"}"}]`, а `matcher`, если он
    нужен, поставьте рядом с внутренним `hooks`
hooks_reshape = Привести к этой структуре
