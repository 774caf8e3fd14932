unread_settings_summary = 此会话不会读取某个设置文件。
unread_settings_explanation =
    `.claude/settings.json` 只从工作目录读取，不会从上级的仓库根目录读取。`settings.local.json` 则两处都读。
    用户的设置文件是 `~/.claude/settings.json`，其他文件都需要用 `--settings` 指定。
unread_settings_not_read = 此会话不读取此文件：{ $reason }
unread_settings_excluded = { $flag } 将其排除在外
unread_settings_other_folder = 只有工作目录 { $folder } 中的那份有效
unread_settings_wrong_place = Claude Code 不会按这个文件名和位置查找设置
