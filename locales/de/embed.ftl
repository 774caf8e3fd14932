embed_unknown_panel = `show={ $panel }` benennt nichts: Möglich ist `{ $file }` oder eines der Panels { $panels }
embed_failure = Diese Einbettung lässt sich nicht anzeigen
embed_failure_advice = Die Seite, die sie enthält, muss korrigiert werden.
embed_reset = Zurücksetzen
embed_open = Im Playground öffnen
embed_was_reset = Einbettung zurückgesetzt.
