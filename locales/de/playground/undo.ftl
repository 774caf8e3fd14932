playground_undo = Rückgängig
playground_redo = Wiederholen
playground_history_empty = { $is_undo ->
    [true] Nichts rückgängig zu machen
   *[false] Nichts zu wiederholen
}
playground_history_typing = Eingabe in { $file } { $is_undo ->
    [true] rückgängig machen
   *[false] wiederholen
}
playground_history_form = Änderung der Sitzung { $is_undo ->
    [true] rückgängig machen
   *[false] wiederholen
}
playground_history_release = Wahl der Version { $is_undo ->
    [true] rückgängig machen
   *[false] wiederholen
}
playground_history_following = Änderungen aus einem anderen Tab { $is_undo ->
    [true] rückgängig machen
   *[false] wiederholen
}
playground_history_change = { $is_undo ->
    [true] Rückgängig
   *[false] Wiederholen
}: { $notice }
