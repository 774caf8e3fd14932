access_capability = { CAPITAL($capability) }
access_rules = { $count ->
    [one] { $count } правило
    [few] { $count } правила
   *[other] { $count } правил
}
access_hooks = { $count ->
    [one] { $count } хук
    [few] { $count } хука
   *[other] { $count } хуков
}
access_only_first_shown = Показаны только первые { $count }.
access_hooks_off = Его собственные хуки не выполняются, так как { $why }. Поэтому они ничего не защищают.
