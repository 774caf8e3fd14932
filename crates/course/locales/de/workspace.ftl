workspace_nothing_to_delete = ein leerer Wert löscht eine Datei, und es gibt keine; für eine leere Datei schreiben Sie `""`
workspace_file_not_text = das muss der Text der Datei sein: Schreiben Sie `|` und rücken Sie den Text darunter ein
