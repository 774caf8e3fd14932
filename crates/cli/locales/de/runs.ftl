runs_about =
    Neben der Vorhersage zeigen, was jeder Agent laut den Transkripten von Claude Code wirklich getan hat
runs_name = Nur diesen Agenten zeigen
runs_since =
    Nur zählen, was seit einem Datum in UTC (`2026-03-01`) oder in den letzten Stunden, Tagen oder Wochen (`12h`, `7d`,
    `2w`) geschah
runs_all_projects = Die Sitzungen aller Projekte zählen, nicht nur die dieses Projekts und seiner Worktrees
runs_fix = Mit `--unsafe-fixes` die engeren Zeilen `tools` schreiben
runs_unsafe_fixes = Mit `--fix` in Kauf nehmen, dass eine spätere Aufgabe ein entzogenes Tool brauchen kann
runs_unreadable_since =
    geben Sie ein Datum wie `2026-03-01` oder eine Zahl von Stunden, Tagen oder Wochen wie `12h`, `7d` oder `2w` an
runs_no_user_folder =
    die Transkripte von Claude Code sind nicht zu finden: `runs` braucht das Setup dieses Computers, mit Home-Ordner
    oder `CLAUDE_CONFIG_DIR`, und kann `--workspace` nicht verwenden
runs_unknown_agent =
    kein Agent heißt { $name }, und keiner dieses Namens lief oder wurde aufgerufen. `whichagent runs` listet alle auf.
runs_unreadable = { $file } ist nicht lesbar: { $error }
runs_looked_in = { $all_projects ->
    [true] Transkripte wurden in { $folder } gesucht.
   *[false] Die Transkripte dieses Projekts wurden in { $folder } gesucht. `--all-projects` zählt auch die anderer Projekte.
}
runs_runs_heading = LÄUFE
runs_main_conversation = (Hauptkonversation)
runs_prediction_label = Vorhersage
runs_unused_label = Ungenutzte Tools
runs_idle_heading = Nie gelaufen
runs_missed_heading = Aufrufe, die keinen Agenten erreichten
runs_how_to_narrow = `whichagent runs NAME --fix --unsafe-fixes` schreibt die engere Zeile `tools` eines Agenten.
runs_idle_since_heading = In dieser Zeit nicht gelaufen
runs_narrowed = Entfernt: { $tools }. Seine Datei hat jetzt diese Zeile:
