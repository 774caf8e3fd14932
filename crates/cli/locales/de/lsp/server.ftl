server_not_started = Die erste Anfrage muss `initialize` sein.
server_started = Der Server wurde schon initialisiert.
server_shut_down = Der Server wurde beendet.
server_unknown_method = Der Server hat keine Methode `{ $method }`.
server_needs_whole_text = Eine Änderung muss den ganzen Text des Dokuments enthalten und kein `range`.
server_failed = whichagent kann nicht fortfahren: { $error }.
server_panicked = In whichagent ist ein interner Fehler aufgetreten. Die Standardfehlerausgabe sagt, wo.
server_cannot_read = whichagent kann `{ $folder }` nicht prüfen: { $error }.
