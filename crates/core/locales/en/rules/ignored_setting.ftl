ignored_setting_summary = A flag or setting is valid, but has no effect in the place where it is set.
ignored_setting_explanation =
    Some settings work only in certain files. `effortLevel` in your user settings does nothing on current models. A
    project's settings cannot choose the `auto` or `bypassPermissions` mode. Some keys work only in managed settings. If
    `--agents` is given twice, Claude Code reads only the last one.
