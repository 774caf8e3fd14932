call_about = When Claude delegates, it chooses these values. What you choose here is saved with the workspace.
call_others = Other calls in this workspace
call_more_not_shown = { $count } more { $count ->
    [one] call
   *[other] calls
} not shown.
call_first = The main conversation calls
call_nested = It calls in turn
call_remove = Remove this call
call_not_reached = Not reached.
call_add_nested = Add a nested call
call_not_given = not given
call_background = background
call_foreground = foreground
call_model = Model
call_effort = Effort
call_runs_in = Runs in
call_isolation = Isolation
call_refused = Refused, because { $refusal }.
call_launches = Launches `{ $agent }`, with { $count } { $count ->
    [one] tool
   *[other] tools
}.
call_teammate_name = Teammate's name
