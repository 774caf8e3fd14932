## Who gets an answer. Each is an item of a list.

actors_main_conversation = the main conversation
actors_main_conversation_as = the main conversation (as `{ $agent }`)
actors_agents = { $count ->
    [one] { $count } agent
   *[other] { $count } agents
}
actors_built_in = { $count ->
    [one] { $count } built-in agent
   *[other] { $count } built-in agents
}

## Ends a list of names or of rules, after "and".

actors_more = { $count } more
