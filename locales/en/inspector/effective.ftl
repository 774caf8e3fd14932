effective_runs_session = The session runs as this agent, so these are the values of the main conversation.
effective_as_subagent = What it gets when it is called as a subagent
effective_at_default = Values that nothing here sets
effective_flow = How it gets its tools
effective_does_not_load = Claude Code does not load this file, so nothing in it is in effect.
effective_if_loaded = What it would get if it loaded
# The label of the row that says which file is used.
effective_file = file
# These two follow a file's path. $scope is a heading, such as "Project".
effective_winner = wins, from { $scope }
effective_loser = shadowed, in { $scope }
effective_by_inherit = It says `inherit`, so this is the session's model, which comes from { $origin }.
effective_as_teammate = What it gets as a teammate
effective_teammate_note = Agent teams are on, so a call with a `name` starts it as a teammate. These values then differ.
