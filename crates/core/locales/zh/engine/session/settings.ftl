settings_managed_unreadable = 无法读取托管设置（{ $reason }）
settings_flag_not_json = `--settings` 不是有效的 JSON：{ $error }
settings_flag_no_file = `--settings` 指定的文件 `{ $given }` 不存在
settings_managed_guard = 托管设置中的某个 `PreToolUse` 或 `PermissionRequest` hook 格式有误
