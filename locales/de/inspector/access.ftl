access_capability = { CAPITAL($capability) }
access_rules = { $count } { $count ->
    [one] Regel
   *[other] Regeln
}
access_hooks = { $count } { $count ->
    [one] Hook
   *[other] Hooks
}
access_only_first_shown = Nur die ersten { $count } werden gezeigt.
access_hooks_off = Seine eigenen Hooks laufen nicht, denn { $why }. Sie schützen also nichts.
