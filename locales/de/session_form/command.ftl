session_form_no_command =
    das ist kein Befehl, der `claude` mit einem Flag, einer Variablen oder einem Prompt in Anführungszeichen ausführt
session_form_filled = Formular aus dem Befehl ausgefüllt.
session_form_command = Eine Befehlszeile mit claude
session_form_fill = Formular ausfüllen
session_form_flags_note = Alles nach `claude`, mit Anführungszeichen wie in bash. Auch die Felder oben ändern diesen Text.
