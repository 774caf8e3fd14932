shadowed_summary = Eine gleichnamige Definition hat höhere Priorität, daher wird diese nicht verwendet.
shadowed_explanation =
    Haben mehrere Agenten denselben Namen, verwendet Claude Code den aus dem Bereich mit der höchsten Priorität:
    verwaltet, dann `--agents`, Projekt, Benutzer und integriert. Ein Ordner aus `--add-dir` kommt meist zuletzt. Unter
    den Projektordnern gewinnt der, der dem Arbeitsordner am nächsten liegt. Claude Code verwendet nur den Gewinner und
    übernimmt kein Feld der anderen.
shadowed_not_used = diese Definition wird nicht verwendet, weil { $winner } denselben Namen hat
shadowed_rename = Claude Code führt zwei Definitionen nie zusammen; um beide zu nutzen, benennen Sie eine um
shadowed_winner = diese gewinnt
