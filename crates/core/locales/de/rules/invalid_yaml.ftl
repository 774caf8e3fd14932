invalid_yaml_summary = Das Frontmatter ist auch nach der Reparatur durch Claude Code kein gültiges YAML.
invalid_yaml_explanation =
    Ist das Frontmatter kein gültiges YAML, versucht Claude Code eine Reparatur: Es setzt Werte mit Sonderzeichen in
    Anführungszeichen und liest erneut. Scheitert auch das, gilt das Frontmatter als leer. Die Datei wird dann
    übersprungen oder, in einem Plugin, mit allen Tools geladen. Bei einem offenen Anführungszeichen, falscher
    Einrückung oder fehlendem Leerzeichen nach einem Doppelpunkt hilft die Reparatur nicht.
invalid_yaml_syntax = das Frontmatter ist kein gültiges YAML: { $error }
invalid_yaml_no_map = das Frontmatter ist keine Map aus Zeilen der Form `key: value`
invalid_yaml_key = { $key } ist nicht als YAML-Schlüssel geschrieben
invalid_yaml_key_help =
    schreiben Sie `key: value`, mit einfachem Doppelpunkt und Leerzeichen, und beginnen Sie jeden Schlüssel in derselben
    Spalte
invalid_yaml_mend_key = Schlüssel korrigieren
invalid_yaml_quotes = die Anführungszeichen bei { $key } sind fehlerhaft
invalid_yaml_quotes_help = setzen Sie ein Paar Anführungszeichen um das Ganze; in doppelten schreiben Sie `\"` und `\\`
invalid_yaml_mend_quotes = Anführungszeichen korrigieren
invalid_yaml_list = { $key } ist keine YAML-Liste
invalid_yaml_list_help = trennen Sie die Namen durch Kommas
invalid_yaml_rewrite_list = Liste neu schreiben
invalid_yaml_stray = das Frontmatter hat eine Zeile, die kein Feld ist
invalid_yaml_stray_help = verschieben Sie den Text unter das schließende `---` oder machen Sie ihn zum Kommentar
invalid_yaml_make_comment = Zum Kommentar machen
invalid_yaml_unrepaired =
    der Wert von { $key } braucht Anführungszeichen, und die Reparatur, die sie ergänzt, scheitert an dieser Datei
invalid_yaml_unrepaired_help = setzen Sie den Wert selbst in Anführungszeichen
invalid_yaml_value = der Wert von { $key } ist kein gültiges YAML
invalid_yaml_value_help = setzen Sie Text mit Sonderzeichen in Anführungszeichen
invalid_yaml_quote_value = Anführungszeichen setzen
