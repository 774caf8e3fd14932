playground_undo = Undo
playground_redo = Redo
playground_history_empty = { $is_undo ->
    [true] Nothing to undo
   *[false] Nothing to redo
}
playground_history_typing = { $is_undo ->
    [true] Undo typing in { $file }
   *[false] Redo typing in { $file }
}
playground_history_form = { $is_undo ->
    [true] Undo an edit of the session
   *[false] Redo an edit of the session
}
playground_history_release = { $is_undo ->
    [true] Undo the choice of a release
   *[false] Redo the choice of a release
}
playground_history_following = { $is_undo ->
    [true] Undo the edits from another tab
   *[false] Redo the edits from another tab
}
playground_history_change = { $is_undo ->
    [true] Undo: { $notice }
   *[false] Redo: { $notice }
}
