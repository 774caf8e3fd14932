unread_settings_summary = A settings file is not one that this session reads.
unread_settings_explanation =
    `.claude/settings.json` is read from the working folder only, not from the repository's root above it.
    `settings.local.json` is read from both. The user's file is `~/.claude/settings.json`, and any other needs
    `--settings`.
