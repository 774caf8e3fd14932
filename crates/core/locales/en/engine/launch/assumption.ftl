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

## The same as short clauses, which follow "Assumed:".

assumption_brief_auto_mode = `auto` mode launches agents as the manual says
assumption_brief_provider = { $provider } has the models and tools of the Anthropic API
assumption_brief_windows = Git Bash is installed
assumption_brief_model = the API accepts `{ $model }`
assumption_brief_tools = a server provides { $tools }
assumption_brief_unchanged = { $count ->
    [one] { $names } changes nothing
   *[other] { $names } change nothing
}
