repaired_yaml_summary = Das Frontmatter wird erst nach der Reparatur durch Claude Code geladen.
repaired_yaml_explanation =
    Ist das Frontmatter kein gültiges YAML, setzt Claude Code Werte mit `: ` oder anderen Sonderzeichen in
    Anführungszeichen und liest erneut. Diese Datei funktioniert also. Aber andere YAML-Programme lehnen sie ab, die
    Reparatur kann andere Zeilen ändern, und mit Windows-Zeilenenden (CRLF) scheitert sie öfter. Setzen Sie den Wert
    selbst in Anführungszeichen.
repaired_yaml_invalid =
    das ist kein gültiges YAML: Claude Code repariert es, aber strikte YAML-Programme lehnen die Datei ab
repaired_yaml_quote = setzen Sie den Wert in Anführungszeichen
repaired_yaml_fix_quote = Anführungszeichen setzen
repaired_yaml_indent_and_quote = rücken Sie mit Leerzeichen ein und setzen Sie Text mit Sonderzeichen in Anführungszeichen
repaired_yaml_fix = Zu gültigem YAML machen
