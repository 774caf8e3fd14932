unused_ignore_summary = Eine Ausnahme in `whichagent.toml` oder ein Kommentar `whichagent-ignore` unterdrückt nichts.
unused_ignore_explanation =
    Entweder ist das Problem weg, oder die Ausnahme nennt die falsche Regel oder Stelle. Entfernen Sie sie, damit sie
    später kein neues Problem verbirgt. Ein Kommentar unterdrückt auch dann nichts, wenn er ändert, wie Claude Code die
    Datei liest, etwa in einem `|`-Block.
unused_ignore_no_problem = dies unterdrückt nichts, weil { $rule } dort kein Problem findet
unused_ignore_remove = entfernen Sie es
unused_ignore_no_rule = dies unterdrückt nichts, weil es keine Regel { $rule } gibt
unused_ignore_write_id = schreiben Sie die ID, die beim Problem steht, etwa `unknown-model`
unused_ignore_harmful = dieser Kommentar unterdrückt nichts, weil er ändert, wie Claude Code die Datei liest
unused_ignore_own_line = schreiben Sie ihn in eine eigene Zeile über dem Feld, ohne Einrückung und ohne `---`
