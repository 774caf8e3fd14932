markdown_title = Was diese Änderung mit den Agenten macht
markdown_accepted = Akzeptiert:
markdown_fails = Schlägt fehl:
markdown_located = { $message } (`{ $location }`)
markdown_place = In `{ $place }`
markdown_links = Im Playground öffnen, ohne die Prompts: [vorher](<{ $before }>), [nachher](<{ $after }>).
markdown_too_large = Dieses Setup ist zu groß für einen Link. `whichagent export` macht eine Datei daraus.
markdown_left_out = { $count ->
    [one] Eine weitere Zeile passt
   *[other] { $count } weitere Zeilen passen
} nicht in einen Kommentar. `whichagent diff` gibt alle aus.
