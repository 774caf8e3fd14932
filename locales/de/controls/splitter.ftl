splitter_label = { $pane ->
    [Files] Größe von „Dateien“
    [Result] Größe von „Ergebnis“
   *[Problems] Größe von „Probleme“
}
splitter_title = Ziehen ändert die Größe. { $pane ->
    [Files] { $is_collapsed ->
        [true] Doppelklick zeigt „Dateien“.
       *[false] Doppelklick verbirgt „Dateien“.
    }
    [Result] { $is_collapsed ->
        [true] Doppelklick zeigt „Ergebnis“.
       *[false] Doppelklick verbirgt „Ergebnis“.
    }
   *[Problems] { $is_collapsed ->
        [true] Doppelklick zeigt „Probleme“.
       *[false] Doppelklick verbirgt „Probleme“.
    }
}
