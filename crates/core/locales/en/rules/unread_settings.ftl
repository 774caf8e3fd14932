unread_settings_summary = A settings file is not one that this session reads.
unread_settings_explanation =
    `.claude/settings.json` is read from the working folder only, not from the repository's root above it.
    `settings.local.json` is read from both. The user's file is `~/.claude/settings.json`, and any other needs
    `--settings`.

# $reason is one of the clauses below.
unread_settings_not_read = this session does not read this file, because { $reason }
unread_settings_excluded = { $flag } leaves it out
unread_settings_other_folder = only the one in the working folder, { $folder }, counts
unread_settings_wrong_place = settings are not looked for under this name and folder
