overwrite_read_only = die Datei ist schreibgeschützt
overwrite_changed = die Datei hat sich seit dem Lesen geändert
