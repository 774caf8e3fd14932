rule_pages_title = Regeln
rule_pages_errors = Fehler
rule_pages_errors_meaning = Claude Code überspringt die Datei, kann den Agenten nie starten oder startet selbst nicht.
rule_pages_warnings = Warnungen
rule_pages_warnings_meaning = Er läuft, aber nicht wie geschrieben.
rule_pages_hints = Hinweise
rule_pages_hints_meaning = Er tut, was gemeint war. Dies sind Empfehlungen.
rule_pages_search = Regeln durchsuchen
rule_pages_found = { $count ->
    [0] Keine Regel enthält diese Wörter.
    [one] { $count } Regel
   *[other] { $count } Regeln
}
rule_pages_all = Alle Regeln
rule_pages_see_also = Siehe auch { $link }.
rule_pages_unknown = Es gibt keine Regel `{ $id }`.
rule_pages_recorded = Am echten Programm aufgezeichnet
rule_pages_from_manual = Laut Handbuch, nicht aufgezeichnet
rule_pages_advice = Unsere Empfehlung
rule_pages_depends_on_release = Das hängt von der Version von Claude Code ab.
rule_pages_example = Beispiel
rule_pages_example_bad = Mit dem Fehler
rule_pages_example_good = Korrigiert
rule_pages_loading = Lädt…
rule_pages_not_fetched = Die Erklärung steht in `{ $file }`, und diese Datei war nicht lesbar: { $cause }.
rule_pages_other_file = der Server hat etwas anderes gesendet
rule_pages_claim = „{ $claim }“
