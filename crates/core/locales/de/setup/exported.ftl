exported_other_purpose = die Datei ist kein Workspace, kein JSON für `--agents` und heißt nicht wie eine Einstellungsdatei
