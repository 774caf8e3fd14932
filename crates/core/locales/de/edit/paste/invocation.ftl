invocation_lines_above_unread = Die Zeilen darüber waren nicht lesbar, daher fehlen die dort gesetzten Variablen.
invocation_placeholder = { $cause }. Ersetzen Sie { $placeholder } durch einen Wert
invocation_unquoted_rule = { $cause }. Eine Regel mit Klammern wie `Bash(git diff *)` braucht Anführungszeichen
invocation_no_break_spaces = der Befehl enthält geschützte Leerzeichen, die keine Shell als Leerzeichen liest
invocation_typographic =
    der Befehl enthält typografische Anführungszeichen oder Striche, die keine Shell als `'` oder `--` liest
invocation_first_of_several = Der Text führt `claude` { $count }-mal aus, und dies ist der erste Aufruf.
invocation_only_command_kept = Nur der Befehl `claude` wird übernommen, ohne den Text darum herum.
invocation_no_session = `claude { $argument }` startet keine Sitzung
invocation_agents_filled_in = die Shell setzt `--agents` von anderswo ein; fügen Sie dieses JSON selbst ein
invocation_not_exported = Claude Code erhält nicht, was das Skript ohne `export` setzt: { $names }.
invocation_filled_in = Die Shell setzt { $words } ein, daher wird das nicht geprüft.
