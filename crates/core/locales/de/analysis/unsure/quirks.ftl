quirk_refused_plugin_names = Claude Code { $release } akzeptiert manche Plugin-Namen, die spätere Versionen ablehnen.
quirk_dotted_model_ids =
    Claude Code { $release } sendet für eine ID von Claude 3 mit Punkt in der Version womöglich eine andere
    Aufwandsstufe.
quirk_skills_without_model_invocation =
    Claude Code { $release } liest weniger Schreibweisen von `disable-model-invocation` als wahr und lädt diesen Skill
    womöglich vorab.
quirk_unreadable_managed_settings =
    Claude Code { $release } startet womöglich trotz unlesbarer verwalteter Einstellungen und läuft dann ohne sie.
quirk_best_beside_fable_variable = Claude Code { $release } nimmt `best` womöglich aus `ANTHROPIC_DEFAULT_FABLE_MODEL`.
quirk_twins = Claude Code { $release } wählt von zwei Dateien mit demselben Namen womöglich die andere.
quirk_auto_mode_beside_model =
    Claude Code { $release } lässt `permissionMode: auto` womöglich auch bei einem Modell ohne diesen Modus gelten.
quirk_ultracode = Claude Code { $release } kennt den Aufwand `ultracode` womöglich nicht.
quirk_manual_mode = Claude Code { $release } kennt den Modus `manual` nicht und ignoriert dieses Feld.
quirk_unusual_agents_flag =
    Claude Code { $release } prüft `--agents` anders: Es lehnt womöglich eine Datei oder einen leeren Prompt ab und
    akzeptiert einen Wert, den spätere Versionen ablehnen.
quirk_nul_characters = Claude Code { $release } lädt womöglich Frontmatter, das ein NUL-Zeichen enthält.
quirk_plugin_skill_folders =
    Claude Code { $release } übergeht womöglich den Ordner `skills` eines Plugins, wenn dessen Manifest einen anderen
    nennt.
quirk_short_attribution =
    Claude Code { $release } ignoriert womöglich eine ganze Einstellungsdatei, deren `attribution` kein Objekt ist.
quirk_wrongly_typed_settings =
    Claude Code { $release } prüft die Typen anderer Einstellungen als spätere Versionen und kann diese ganze Datei
    daher behalten oder ignorieren.
quirk_long_plugin_names =
    Claude Code { $release } lädt womöglich einen Plugin-Agenten, dessen voller Name länger als 256 Zeichen ist.
quirk_calls_with_uses = Claude Code { $release } entscheidet über einige Tool-Nutzungen anders als spätere Versionen.
