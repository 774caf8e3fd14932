map_empty = Keine Datei hier nennt einen Agenten.
map_what_counts =
    Die Karte folgt `subagent_type`, `@agent-…` und Agentennamen im Text von Befehlen, Skills, Prompts und
    Anweisungsdateien, dem Feld `agent` eines Skills und den Matchern von Hooks.
map_views = Was die Karte zeigt
map_view_broken = Defekt ({ $count })
map_view_all = Alle ({ $count })
map_no_neighbours =
    Keine Datei nennt diesen Agenten, und er nennt keinen anderen. Claude kann ihn trotzdem nach seiner Beschreibung
    wählen.
map_none_broken = Kein Verweis ist als defekt bekannt.
map_no_match = Kein Name passt zum Filter.
map_copy = Als Mermaid kopieren
map_copied = Karte als Mermaid kopiert.
map_filter = Karte filtern
map_filter_placeholder = Nach Name filtern
map_show_more = Mehr zeigen (noch { $count })
map_in_words = Die funktionierenden Verbindungen in Worten
map_connection = { CAPITAL($from) } { $is_agent ->
    [true] führt zu
   *[false] nennt
} `{ $name }`.
map_cannot_delegate = Ihm fehlt das Tool Agent, daher kann er diesen Aufruf nicht ausführen.
map_gains_access = Das erweitert den Zugriff: Der aufgerufene Agent kann auch { $capabilities }.
map_may_be_on_disk = Keine Datei hier definiert ihn, vielleicht aber eine auf Ihrer Festplatte.
map_badge_broken = Defekt
map_badge_more_access = Mehr Zugriff
map_badge_not_checked = Ungeprüft
map_more_lines = und { $count } weitere { $count ->
    [one] Zeile
   *[other] Zeilen
}
map_picture = Die Karte als Bild
