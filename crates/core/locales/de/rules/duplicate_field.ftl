duplicate_field_summary = Ein Schlüssel steht doppelt da, und nur der letzte zählt.
duplicate_field_explanation =
    Claude Code nimmt bei einem wiederholten Schlüssel den letzten Wert und vereinigt zwei Listen nie. Behalten Sie eine
    Zeile, die alles Nötige enthält.
duplicate_field_ignored = { $count ->
    [1] dieses `{ $key }` wird ignoriert
   *[other] `{ $key }` wird { $count }-mal ignoriert
}, weil der Schlüssel weiter unten noch einmal steht
duplicate_field_help = behalten Sie nur einen
duplicate_field_last_label = dieser zählt
duplicate_field_remove = { $count ->
    [1] Ignorierten entfernen
   *[other] Ignorierte entfernen
}
