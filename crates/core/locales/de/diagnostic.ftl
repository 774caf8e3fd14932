severity_error = Fehler
severity_warning = Warnung
severity_hint = Hinweis
