assumption_auto_mode = Launches in `auto` mode could not be recorded. We assume that they go as in the other modes, and
    that `auto` overrides `permissionMode`, as the manual says.
assumption_provider = This session uses { $provider }, which was not recorded. We show the models, effort and tools of
    the Anthropic API. There, ids have another form, an alias may stand for an older model, and some tools are missing.
assumption_windows = Windows was not recorded. We assume that Git Bash is installed, so that the session has both Bash
    and PowerShell, as the manual says.
assumption_unknown_model = `{ $model }` is not in our table of models. Whether the API accepts it is not checked.
assumption_possibly_new_model = `{ $model }` is not in our table of models. It may be new in this release of Claude
    Code.
assumption_unchecked_tools = Not checked, as the server's tools were not given: { $tools }.
assumption_unchanged = { $count ->
    [one] { $names } is not modelled, and can change { $answer }. We answer as if it were not there.
   *[other] { $names } are not modelled, and can change { $answer }. We answer as if they were not there.
}
