settings_managed_unreadable = die verwalteten Einstellungen sind nicht lesbar: { $reason }
settings_flag_not_json = `--settings` ist kein gültiges JSON: { $error }
settings_flag_no_file = die Datei `{ $given }` aus `--settings` existiert nicht
settings_managed_guard = ein Hook für `PreToolUse` oder `PermissionRequest` in den verwalteten Einstellungen ist fehlerhaft
