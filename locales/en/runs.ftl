runs_title = What really ran
runs_open = Open transcripts…
runs_open_detail = See what really ran, from `~/.claude/projects`
runs_cancel = Cancel
runs_close = Close transcripts
runs_invitation = Open the folder `~/.claude/projects` to see which models and tools each agent really used, how many
    tokens it took, and which agents never ran.
runs_privacy = Your browser may speak of an upload, but the files are only read in this tab. Only counts, names and times
    are kept, and they enter no draft, link or export. If the picker hides `.claude`, type the path, on a Mac after
    Cmd+Shift+G.
runs_nothing_found = That folder holds no transcripts. Choose `~/.claude/projects`, or one project's folder in it.
runs_reading = Reading the transcripts…
runs_unreadable = { $count ->
    [one] { $count } file
   *[other] { $count } files
} could not be read to the end, so the counts may be too low. That happens when a session is still running.
runs_project = The project that this workspace stands for
runs_all_projects = Count the other projects too
runs_all_projects_about = They may have other agents of the same names.
runs_by_agent = Tokens by agent
runs_tokens_in_runs = { $tokens } in { $runs ->
    [one] { $runs } run
   *[other] { $runs } runs
}
runs_main_conversation = Main conversation
runs_not_as_predicted = Some runs were not as we predict
runs_over_time = Tokens over time
runs_column = { $day }: { $tokens } tokens
runs_peak = { $days ->
    [one] At most { $tokens } tokens a day
   *[other] At most { $tokens } tokens in { $days } days
}
runs_idle_title = Never ran
runs_idle_agent = { $name }: { $why }
runs_never_ran = It never ran. { $why }
runs_missed_title = Calls that reached no agent
runs_narrowed = Wrote a narrower `tools` line for { $name }.
