not_in_release_summary = A field, tool, model alias or variable exists only in other releases of Claude Code.
not_in_release_explanation =
    Claude Code gains and loses these from one release to the next. It does not warn about a name that it does not know.
    The message says which releases have the name, so that you can update Claude Code or do without it.

not_in_release_field = Claude Code { $release } does not have the field { $name }, so it is ignored
not_in_release_tool = Claude Code { $release } does not have the tool { $name }, so the agent does not get it
not_in_release_alias =
    Claude Code { $release } does not have the model alias { $name }, so it is sent to the API as it is
not_in_release_variable = Claude Code { $release } does not have the variable { $name }, so it is ignored
not_in_release_update = it came in { $first }, so update Claude Code to use it
not_in_release_last = the last release that had it is { $last }
not_in_release_gap = both earlier and later releases have it
