unread_settings_summary = Этот сеанс не читает такой файл настроек.
unread_settings_explanation =
    `.claude/settings.json` читается только из рабочей папки, но не из корня репозитория над ней. `settings.local.json`
    читается из обоих мест. Файл пользователя — `~/.claude/settings.json`, а для любого другого нужен `--settings`.
unread_settings_not_read = этот сеанс не читает этот файл, так как { $reason }
unread_settings_excluded = его исключает { $flag }
unread_settings_other_folder = действует только файл из рабочей папки ({ $folder })
unread_settings_wrong_place = под таким именем и в такой папке настройки не ищутся
