reader_broken_link = das ist ein Link ins Leere
reader_path_not_utf8 = der Pfad ist kein gültiges UTF-8, daher lädt auch Claude Code die Datei nicht
