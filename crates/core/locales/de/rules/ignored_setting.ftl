ignored_setting_summary = Ein Flag oder eine Einstellung ist gültig, aber an dieser Stelle wirkungslos.
ignored_setting_explanation =
    Manche Einstellungen wirken nur in bestimmten Dateien. `effortLevel` in Ihren Benutzereinstellungen ist bei
    aktuellen Modellen wirkungslos. Projekteinstellungen können weder den Modus `auto` noch `bypassPermissions` wählen.
    Manche Schlüssel wirken nur in verwalteten Einstellungen. Wird `--agents` zweimal angegeben, liest Claude Code nur
    das letzte.
ignored_setting_value = die Sitzung erhält `{ $value }` nicht aus { FORM($origin, "dative") }: { CAPITAL($reason) }
ignored_setting_only_managed = `{ $key }` wird ignoriert, weil es nur in verwalteten Einstellungen zählt
ignored_setting_earlier_agents = diese Agenten sind nicht definiert, weil nur das letzte `--agents` zählt
ignored_setting_earlier_agents_help = schreiben Sie alle in ein einziges JSON-Objekt
ignored_setting_subagent_model = { $origin } gilt nicht für { $agents }: Das eigene Feld `model` eines Agenten hat Vorrang
ignored_setting_subagent_model_help = mit `{ $variable }=1` hat der Wert Vorrang vor jedem Feld `model`
ignored_setting_subagent_model_first = bis Claude Code { $release } hat { $origin } Vorrang vor dem Feld `model` von { $agents }
ignored_setting_subagent_model_first_help =
    entfernen Sie den Wert oder aktualisieren Sie Claude Code, damit jeder Agent mit seinem eigenen Modell läuft
