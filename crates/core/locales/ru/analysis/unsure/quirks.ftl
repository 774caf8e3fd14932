quirk_refused_plugin_names =
    Claude Code { $release } принимает некоторые имена плагинов, которые более поздние версии отклоняют.
quirk_dotted_model_ids =
    Claude Code { $release } может передать другой уровень усилий для идентификатора Claude 3 с точкой в номере версии.
quirk_skills_without_model_invocation =
    Claude Code { $release } считает истиной меньше вариантов записи `disable-model-invocation` и может предзагрузить
    этот навык.
quirk_unreadable_managed_settings =
    Claude Code { $release } может запуститься, даже если управляемые настройки не читаются, и тогда работает без них.
quirk_best_beside_fable_variable = Claude Code { $release } может брать `best` из `ANTHROPIC_DEFAULT_FABLE_MODEL`.
quirk_twins = Claude Code { $release } может выбрать другой из двух файлов с одним именем.
quirk_auto_mode_beside_model =
    Claude Code { $release } может учесть `permissionMode: auto` на модели, у которой нет этого режима.
quirk_ultracode = Claude Code { $release } может не знать уровня усилий `ultracode`.
quirk_manual_mode = Claude Code { $release } не знает режима `manual` и игнорирует это поле.
quirk_unusual_agents_flag =
    Claude Code { $release } проверяет `--agents` иначе: он может отклонить файл или пустой промпт и принять значение,
    которое более поздние версии отклоняют.
quirk_nul_characters = Claude Code { $release } может загрузить frontmatter с символом NUL.
quirk_plugin_skill_folders =
    Claude Code { $release } может пропустить папку `skills` плагина, если в манифесте указана другая.
quirk_short_attribution =
    Claude Code { $release } может проигнорировать весь файл настроек, если `attribution` в нём — не объект.
quirk_wrongly_typed_settings =
    Claude Code { $release } проверяет типы не тех настроек, что более поздние версии, поэтому может как принять, так и
    проигнорировать весь этот файл.
quirk_long_plugin_names = Claude Code { $release } может загрузить агента плагина, чьё полное имя длиннее 256 символов.
quirk_calls_with_uses =
    Claude Code { $release } оценивает некоторые обращения к инструментам иначе, чем более поздние версии.
