### Each is what a sentence says of its subject, an agent or the session: see `expectation_of_agent`.

fact_launches = launches
fact_scope = { $is_so ->
    [true] comes from the { $name } scope
   *[false] has no scope
}
fact_tied = { $is_so ->
    [true] is tied with another file
   *[false] is tied with no file
}
fact_model = runs on { $name }
fact_effort = { $is_so ->
    [true] has the effort { $name }
   *[false] has no effort level
}
fact_permission_mode = is in { $name } mode
fact_background = { $is_so ->
    [true] runs in the background
   *[false] runs in the foreground
}
fact_worktree = { $is_so ->
    [true] runs in a worktree
   *[false] runs in no worktree
}
fact_max_turns = { $is_so ->
    [true] stops after { $count } turns
   *[false] has no limit on its turns
}
fact_tools = { $is_so ->
    [true] has { $names }
   *[false] lacks { $names }
}
fact_hooks = { $is_so ->
    [true] has a hook on { $names }
   *[false] has no hook on { $names }
}
fact_history = { $is_so ->
    [true] has the conversation's history
   *[false] starts without the conversation's history
}
fact_instructions = { $is_so ->
    [true] is given { $names }
   *[false] is not given { $names }
}
fact_git_status = { $is_so ->
    [true] is given the git status
   *[false] is not given the git status
}
fact_skills = { $is_so ->
    [true] starts with the skill { $names }
   *[false] starts without the skill { $names }
}
fact_memory = { $is_so ->
    [true] has a memory
   *[false] has no memory
}
fact_description_tokens = { $is_so ->
    [true] has a description of { $count } tokens
   *[false] has no description
}
fact_prompt_length = { $is_so ->
    [true] has a prompt of { $count } characters
   *[false] has no prompt of its own
}
fact_prompt_words = { $is_so ->
    [true] has { $names } in its prompt
   *[false] does not have { $names } in its prompt
}
fact_problems = { $is_so ->
    [true] has the problem { $names }
   *[false] does not have the problem { $names }
}
fact_named_in = { $is_so ->
    [true] is named in { $names }
   *[false] is not named in { $names }
}
fact_starts = { $is_so ->
    [true] starts
   *[false] does not start
}
fact_terminal = { $is_so ->
    [true] is in a terminal
   *[false] runs under `-p`
}
fact_agents = { $is_so ->
    [true] is offered { $names }
   *[false] is not offered { $names }
}
fact_tokens_spent = spends { $count } tokens on descriptions
fact_errors = has errors: { $count }
fact_warnings = has warnings: { $count }
