verdict_more_warnings = Er hat { $count } weitere { $count ->
    [one] Warnung
   *[other] Warnungen
}.
verdict_lead = { $headline }.
verdict_open_file = { $is_session ->
    [true] Die Sitzung
   *[false] Die geöffnete Datei
} hat einen Fehler
verdict_unsure = Unsicher
verdict_may_differ = { $count } { $count ->
    [one] Antwort kann
   *[other] Antworten können
} in { $release } abweichen
