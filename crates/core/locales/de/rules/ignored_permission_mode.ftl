ignored_permission_mode_summary = `permissionMode` bewirkt in dieser Sitzung nichts.
ignored_permission_mode_explanation =
    Das Feld wirkt nur, wenn die Konversation, die den Agenten startet, im Modus `default` oder `dontAsk` ist, und eine
    Terminalsitzung startet im Modus `auto`. Das Feld kann `bypassPermissions` nie einschalten und bewirkt nichts, wenn
    der Agent mit `--agent` die ganze Sitzung führt. Um einen Agenten in jedem Modus einzuschränken, begrenzen Sie seine
    `tools`.
ignored_permission_mode_runs_in = dieser Agent läuft in `{ $mode }`, nicht in `{ $asked }`: { CAPITAL($reason) }
ignored_permission_mode_limit_help = um den Agenten in jedem Modus einzuschränken, begrenzen Sie seine `tools`
ignored_permission_mode_auto_help = eine Terminalsitzung startet in `auto`, sofern `--permission-mode` nichts anderes sagt
ignored_permission_mode_allow_help =
    um dem Agenten Berechtigungsabfragen zu ersparen, erlauben Sie das Nötige mit `permissions.allow` in einer
    Einstellungsdatei
ignored_permission_mode_session_label = der Modus der Sitzung
