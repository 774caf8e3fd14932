## What becomes of a definition, in a word or two.

standing_wins = wins
standing_runs_session = runs the session
standing_tied = tied
standing_shadowed = shadowed
standing_never_read = never read
standing_skipped = skipped
standing_denied = denied
standing_uncallable = cannot be called
standing_never_launches = never launches

## The same in sentences.

verdict_no_start = Claude Code would not start, because { $reason }.
verdict_runs_session = The main conversation runs as this agent, because of { $origin }.
verdict_tied = Tied with { $twin }, which has the same name in the same folder. Claude Code does not say which of them
    it uses, and we assume { $is_assumed ->
        [true] this one
       *[false] that one
    }.
verdict_shadowed = Shadowed by { $winner }, which has the same name. Claude Code uses that one, and nothing of this one.
verdict_never_read = Never read, because { $why }.
verdict_not_in_session = Not in this session, because { $why }.
verdict_not_checked = Not checked, because { $fault }.
verdict_skipped = Skipped, because { $fault }.
verdict_never_launches = Claude can call it, but every launch is refused, because { $why }.
verdict_built_in = It is built in, and nothing replaces it.
verdict_built_in_among_these = It is built in, and none of these files replaces it.
verdict_from_plugin = Claude Code loads it from its plugin, under the name `{ $name }`.
verdict_from_managed = Claude Code loads it from your organisation's managed folder.
verdict_from_flag = Claude Code loads it from the `--agents` flag.
verdict_from_project = Claude Code loads it from the project.
verdict_from_user = Claude Code loads it from your user folder.
verdict_from_added = Claude Code loads it from an added folder.
verdict_denied = It loads, but { $rule } denies it.
verdict_no_agent_tool = It loads, but nothing can call it: { $origin } leaves the session no Agent tool.
verdict_not_listed = It loads, but the agent that runs the session does not list it in `Agent(…)`.
verdict_hidden = Hidden, because { $why }.

## The definition that wins a name. `$scope` is a heading, such as "Project".

verdict_winner_in_flag = the definition in `--agents`
verdict_winner_in_added_folder = the definition in an added folder
verdict_winner_built_in = the built-in definition
verdict_winner_in_scope = the definition in { $scope }
