# The heading of a row. $capability is such as "run commands".
access_capability = { CAPITAL($capability) }
access_rules = { $count } { $count ->
    [one] rule
   *[other] rules
}
access_hooks = { $count } { $count ->
    [one] hook
   *[other] hooks
}
access_only_first_shown = Only the first { $count } are shown.
access_hooks_off = Its own hooks do not run, because { $why }. So they guard nothing.
