markdown_title = What this change does to the agents
markdown_accepted = Accepted:
markdown_fails = Fails:
markdown_located = { $message } (`{ $location }`)
markdown_place = In `{ $place }`
# This is Markdown. $before and $after are addresses.
markdown_links = Open it in the playground, without the prompts: [before](<{ $before }>), [after](<{ $after }>).
markdown_too_large = This set-up is too large for a link. `whichagent export` makes a file of it.
markdown_left_out = { $count ->
    [one] One more line does
   *[other] { $count } more lines do
} not fit a comment. `whichagent diff` prints all of them.
