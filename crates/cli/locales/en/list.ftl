list_legend = TOKENS: the description, which every request carries, + the prompt. ACCESS: its row below.
list_no_agents = This session has only the built-in agents. `whichagent list PATH` lists those of a plugin or a folder.
list_built_in_folded = { $count ->
    [one] `--all` also lists { $count } built-in agent.
   *[other] `--all` also lists { $count } built-in agents.
}
list_offered = The main conversation is offered { $count ->
    [one] { $count } agent
   *[other] { $count } agents
}. `whichagent explain NAME` says why.
list_name_heading = NAME
list_scope_heading = SCOPE
list_status_heading = STATUS
list_model_heading = MODEL
list_effort_heading = EFFORT
list_turns_heading = TURNS
list_tokens_heading = TOKENS
list_access_heading = ACCESS
list_file_heading = FILE
list_installed_release = { $release } (as installed)
list_session = { $is_terminal ->
    [true] Claude Code { $release } in a terminal, on { $model }, in { $mode } mode
   *[false] Claude Code { $release } in `claude -p`, on { $model }, in { $mode } mode
}
