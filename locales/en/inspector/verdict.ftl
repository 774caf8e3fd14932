verdict_more_warnings = It has { $count } more { $count ->
    [one] warning
   *[other] warnings
}.
verdict_show_line = Show the line
# $session is the next entry, as a link.
verdict_in_session = In { $session }
verdict_session = { $is_terminal ->
    [true] a terminal session, in { $mode } mode
   *[false] a claude -p session, in { $mode } mode
}
verdict_unsure = Unsure
verdict_may_differ = { $count } { $count ->
    [one] answer
   *[other] answers
} may differ on { $release }
verdict_not_shown = Claude Code does not show this agent?
verdict_check_restart = Restart Claude Code: an agents folder that was made after the session began is not watched.
verdict_check_folder = Check the working folder. This answer is for a session that starts in `{ $folder }`.
verdict_check_version = Check `claude --version`. This answer is for { $release }.
verdict_check_scopes = A scope that is not here may shadow or deny it. `whichagent list` reads them all from your disk.
verdict_check_debug = `claude --debug` logs why a file was skipped.
