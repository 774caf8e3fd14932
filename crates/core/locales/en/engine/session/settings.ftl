settings_managed_unreadable = the managed settings cannot be read: { $reason }
settings_flag_not_json = `--settings` is not valid JSON: { $error }
settings_flag_no_file = the `--settings` file `{ $given }` does not exist
settings_managed_guard = a `PreToolUse` or `PermissionRequest` hook of the managed settings is malformed
