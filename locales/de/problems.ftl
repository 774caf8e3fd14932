problems_title = Probleme
problems_here = Hier
problems_all = Alle
problems_counts = { $here } hier, { $all } gesamt
problems_none = Keine Probleme.
problems_none_here = Hier keine Probleme.
problems_fix_safe = Sicher beheben
problems_fix_safe_matching = Treffer sicher beheben
problems_show_more = Mehr zeigen (noch { $count })
problems_errors = { $count } { $count ->
    [one] Fehler
   *[other] Fehler
}
problems_warnings = { $count } { $count ->
    [one] Warnung
   *[other] Warnungen
}
problems_widens_access = erweitert Zugriff
problems_in_session = Sitzung
problems_line = Zeile { $line }
problems_fix_button = { CAPITAL($title) }
problems_preview = Vorschau
problems_review_first = Erst prüfen
problems_fix_group = { $count ->
    [1] Beheben…
   *[other] { $count } beheben…
}
problems_filter = Probleme filtern
problems_filter_placeholder = Datei, Regel, Schwere, Text
problems_no_match = Kein Problem passt.
problems_fix_outdated = die Datei wurde bearbeitet, seit diese Korrektur angeboten wurde
problems_fixed_one = Behoben. { $fix }
problems_fix_every = { $rule } überall beheben
problems_fix_all_safe_title = Alles sicher Behebbare beheben
problems_in_files = { $problems } { $problems ->
    [one] Problem
   *[other] Probleme
} in { $files } { $files ->
    [one] Datei
   *[other] Dateien
}
problems_fixed_several = { $summary } behoben.
problems_will_mend = Das behebt { $summary }. { $caution }
problems_none_risky = Keine sichere Korrektur kann den Zugriff eines Agenten erweitern.
problems_some_risky = Lesen Sie zuerst die Änderungen: { $count } dieser Korrekturen { $count ->
    [one] kann
   *[other] können
} den Zugriff erweitern oder das Gemeinte nur erraten.
problems_apply = Anwenden
