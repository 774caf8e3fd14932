document_not_utf_8 = das ist kein UTF-8-Text; speichern Sie ihn als UTF-8
document_second = dieses `---` beginnt ein zweites Dokument; rücken Sie es mit seiner Datei ein
document_key_not_text = ein Schlüssel muss Text sein
document_bad_json = fehlerhaftes JSON: { $error }
document_bad_yaml = fehlerhaftes YAML: { $error }
document_no_aliases =
    eine Lektion hat keine Aliasse, Anker oder Tags; setzen Sie Text, der mit `*`, `&` oder `!` beginnt, in
    Anführungszeichen
document_key_twice = `{ $key }` ist doppelt angegeben
document_too_many_values = das Limit von { $limit } Werten je Datei ist überschritten
document_too_deep = das Limit von { $limit } Verschachtelungsebenen ist überschritten
