runs_title = Was wirklich lief
runs_open = Transkripte öffnen…
runs_open_detail = Sehen, was wirklich lief, aus `~/.claude/projects`
runs_cancel = Abbrechen
runs_close = Transkripte schließen
runs_invitation =
    Öffnen Sie den Ordner `~/.claude/projects`, um zu sehen, welche Modelle und Tools jeder Agent wirklich genutzt hat,
    wie viele Token er brauchte und welche Agenten nie liefen.
runs_privacy =
    Ihr Browser spricht vielleicht von einem Upload, aber die Dateien werden nur in diesem Tab gelesen. Behalten werden
    nur Zahlen, Namen und Zeiten, und sie gelangen in keinen Entwurf, Link oder Export. Verbirgt der Dateidialog
    `.claude`, tippen Sie den Pfad ein, auf dem Mac nach Cmd+Umschalt+G.
runs_nothing_found =
    Dieser Ordner enthält keine Transkripte. Wählen Sie `~/.claude/projects` oder darin den Ordner eines Projekts.
runs_reading = Transkripte werden gelesen…
runs_unreadable = { $count } { $count ->
    [one] Datei ließ
   *[other] Dateien ließen
} sich nicht bis zum Ende lesen, daher können die Zahlen zu niedrig sein. Das passiert, wenn eine Sitzung noch läuft.
runs_project = Das Projekt, für das dieser Workspace steht
runs_all_projects = Auch die anderen Projekte zählen
runs_all_projects_about = Sie können andere Agenten mit denselben Namen haben.
runs_by_agent = Token nach Agent
runs_tokens_in_runs = { $tokens } in { $runs } { $runs ->
    [one] Lauf
   *[other] Läufen
}
runs_main_conversation = Hauptkonversation
runs_not_as_predicted = Manche Läufe wichen von unserer Vorhersage ab
runs_over_time = Token im Zeitverlauf
runs_column = { $day }: { $tokens } Token
runs_peak = Höchstens { $tokens } Token { $days ->
    [one] am Tag
   *[other] in { $days } Tagen
}
runs_idle_title = Nie gelaufen
runs_idle_agent = { $name }: { $why }
runs_never_ran = Er lief nie. { $why }
runs_missed_title = Aufrufe, die keinen Agenten erreichten
runs_narrowed = Engere Zeile `tools` für { $name } geschrieben.
