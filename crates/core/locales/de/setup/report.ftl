report_not_needed = das ist keine Datei, die Agenten einrichtet
report_private = Zugangsdaten und Transkripte werden nie gelesen
report_not_an_agent = die Datei hat kein Feld eines Agenten
report_elsewhere = die Datei sieht wie ein Agent aus, liegt aber in keinem Ordner, aus dem Claude Code Agenten lädt
report_not_opened = das ist ein Ordner mit Paketen, Build-Ausgaben oder Dateien eines anderen Programms
report_too_many_documents = es gibt zu viel Markdown zum Durchsehen; legen Sie zum Prüfen den Ordner selbst ab
report_declined = Sie haben die Datei abgewählt
report_bad_path = der Pfad führt aus dem Ordner hinaus
report_unreadable = die Datei war nicht lesbar: { $cause }
report_too_large = das Limit von { $mebibytes } MiB je Datei ist überschritten
report_exists = eine andere Datei wurde als `{ $path }` übernommen
report_agent_files = { $count } { $count ->
    [one] Agentendatei
   *[other] Agentendateien
}
report_settings_files = { $count } { $count ->
    [one] Einstellungsdatei
   *[other] Einstellungsdateien
}
report_manifests = { $count } { $count ->
    [one] Manifest
   *[other] Manifeste
}
report_instruction_files = { $count } { $count ->
    [one] Anweisungsdatei
   *[other] Anweisungsdateien
}
report_hook_files = { $count } { $count ->
    [one] Hook-Datei
   *[other] Hook-Dateien
}
report_server_names = { $count } { $count ->
    [one] MCP-Servername
   *[other] MCP-Servernamen
}
report_skills = { $count } { $count ->
    [one] Skill oder Befehl
   *[other] Skills und Befehle
}
report_found_nothing = Keine Agentendateien, Einstellungen oder Plugins gefunden.
report_took = Übernommen: { $contents }.
report_left_out = Ausgelassen: { $count } { $count ->
    [one] Datei oder Ordner
   *[other] Dateien und Ordner
}.
