settings_managed_unreadable = управляемые настройки не читаются: { $reason }
settings_flag_not_json = `--settings` — некорректный JSON: { $error }
settings_flag_no_file = файла `{ $given }` из `--settings` не существует
settings_managed_guard = в управляемых настройках есть некорректный хук `PreToolUse` или `PermissionRequest`
