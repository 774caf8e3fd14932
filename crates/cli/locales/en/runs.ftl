runs_about = Show what each agent really did, from Claude Code's transcripts, beside the prediction
runs_name = Show only this agent
runs_since = Count only what happened since a date in UTC (`2026-03-01`) or in the last hours, days or weeks (`12h`,
    `7d`, `2w`)
runs_all_projects = Count the sessions of every project, and not only those of this one and its worktrees
runs_fix = With `--unsafe-fixes`, write the narrower `tools` lines
runs_unsafe_fixes = With `--fix`, accept that a later task may need a tool that is taken away
runs_unreadable_since = give a date such as `2026-03-01`, or a number of hours, days or weeks such as `12h`, `7d` or `2w`
runs_no_user_folder = cannot find Claude Code's transcripts: `runs` needs this computer's own set-up, with a home folder
    or `CLAUDE_CONFIG_DIR`, and cannot use `--workspace`
runs_unknown_agent = no agent is named { $name }, and none of that name ran or was called. `whichagent runs` lists
    them all.
runs_unreadable = cannot read { $file }: { $error }
runs_looked_in = { $all_projects ->
    [true] Looked for transcripts in { $folder }.
   *[false] Looked for this project's transcripts in { $folder }. `--all-projects` counts those of other projects too.
}
runs_runs_heading = RUNS
runs_main_conversation = (main conversation)
runs_prediction_label = Prediction
runs_unused_label = Unused tools
runs_idle_heading = Never ran
runs_idle_since_heading = Did not run in that time
# The new line follows.
runs_narrowed = Removed { $tools }. Its file now has this line:
runs_missed_heading = Calls that reached no agent
runs_how_to_narrow = `whichagent runs NAME --fix --unsafe-fixes` writes an agent's narrower `tools` line.
