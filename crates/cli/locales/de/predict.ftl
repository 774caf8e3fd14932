predict_cannot_read = `{ $file }` ist nicht lesbar: { $error }
predict_utf16 = das ist UTF-16; speichern Sie es als UTF-8
predict_empty_input = Die Eingabe ist leer, daher gibt es nichts vorherzusagen.
predict_code_fence = { $error }; entfernen Sie den Code-Fence
predict_comments = { $error }; JSON kennt keine Kommentare
predict_array = { $error }; schreiben Sie einen Workspace je Zeile, ohne Array darum
predict_lone_cr = { $error }; die Zeilen enden nur mit CR
