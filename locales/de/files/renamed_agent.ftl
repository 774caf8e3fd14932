files_references_broken = Der Agent heißt jetzt `{ $new }`. Dadurch { $count ->
    [one] geht { $count } Verweis
   *[other] gehen { $count } Verweise
} auf `{ $old }` ins Leere.
files_references_changed = { $references } { $references ->
    [one] Verweis
   *[other] Verweise
} in { $files } { $files ->
    [one] Datei
   *[other] Dateien
} in `{ $new }` geändert.
files_no_references_left = nichts nennt mehr `{ $old }`
files_update_references = Verweise anpassen
