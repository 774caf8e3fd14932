unread_settings_summary = Eine Einstellungsdatei wird von dieser Sitzung nicht gelesen.
unread_settings_explanation =
    `.claude/settings.json` wird nur aus dem Arbeitsordner gelesen, nicht aus der Wurzel des Repositorys darüber.
    `settings.local.json` wird aus beiden gelesen. Die Benutzerdatei ist `~/.claude/settings.json`, und jede andere
    braucht `--settings`.
unread_settings_not_read = diese Sitzung liest diese Datei nicht, denn { $reason }
unread_settings_excluded = { $flag } schließt sie aus
unread_settings_other_folder = nur die im Arbeitsordner { $folder } zählt
unread_settings_wrong_place = unter diesem Namen und Ordner werden keine Einstellungen gesucht
