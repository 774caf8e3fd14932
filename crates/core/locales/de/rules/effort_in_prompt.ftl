effort_in_prompt_summary = Der Prompt verlangt eine Aufwandsstufe, die nur das Feld `effort` setzt.
effort_in_prompt_explanation =
    Die Aufwandsstufe ist eine Einstellung, die Claude Code mit jeder Anfrage an die API sendet. Worte im Prompt können
    ändern, wie das Modell schreibt, aber nicht diese Einstellung. Verwenden Sie das Feld `effort`.
effort_in_prompt_sets_nothing = Worte im Prompt setzen die Aufwandsstufe nicht
effort_in_prompt_help = ergänzen Sie `{ $field }` im Frontmatter
effort_in_prompt_add_field = `{ $field }` ergänzen
