importing_unlisted =
    der Browser konnte ihn nicht auflisten; wählen Sie „Neu“ und dann „Ordner öffnen“ oder legen Sie eine ZIP-Datei ab
importing_drop = Agentendateien, Ordner oder ZIP ablegen
importing_stays_local = Sie werden in Ihrem Browser gelesen. Nichts wird hochgeladen.
importing_progress = Fortschritt
importing_found = { $count } { $count ->
    [one] Datei
   *[other] Dateien
} gefunden…
importing_reading = { $count } { $count ->
    [one] Datei wird
   *[other] Dateien werden
} gelesen…
importing_checking = Dateien werden geprüft…
importing_refused = Nichts wurde hinzugefügt: { CAPITAL($cause) }.
importing_disk_unchanged = Auf Ihrer Festplatte hat sich nichts geändert.
importing_refreshed = Workspace aktualisiert: { $count } { $count ->
    [one] Datei hatte
   *[other] Dateien hatten
} sich auf Ihrer Festplatte geändert.
