hook_unreadable_input = standard input is not the JSON that Claude Code gives a hook

## Claude reads these. They state facts, and give no orders.

hook_found = whichagent predicts how Claude Code reads its configuration. It finds { $count ->
    [one] { $count } new problem
   *[other] { $count } new problems
} in `{ $file }` after this change. An error keeps something from loading, a warning means that it does not work as
    written, and a hint is advice.
hook_more = `whichagent check` lists { $count } more.
