amount_thousands = { $whole }.{ $tenth }k
amount_millions = { $whole }.{ $tenth }M
duration_seconds = { $seconds }.{ $tenth } s
duration_minutes = { $minutes } min { $seconds } s
duration_hours = { $hours } h { $minutes } min
counted = { $what } ({ $count })

basis_of_one_day = From { $sessions ->
    [one] { $sessions } session
   *[other] { $sessions } sessions
} on { $day }.
basis_of_period = From { $sessions ->
    [one] { $sessions } session
   *[other] { $sessions } sessions
}, between { $first } and { $last }.
basis_none = No session was found. By default, Claude Code deletes transcripts after 30 days.
basis_only_earlier = No session is that recent. `--since` leaves out { $sessions ->
    [one] { $sessions } earlier session
   *[other] { $sessions } earlier sessions
}.
gaps_lines = Some of the { $lines } lines were passed over, so the counts may be too low: { $broken } cut off or
    damaged, and { $unknown } of an unknown kind.
gaps_runs = { $unnamed ->
    [one] { $unnamed } transcript of a subagent is left out, because nothing says which agent it was.
   *[other] { $unnamed } transcripts of subagents are left out, because nothing says which agents they were.
}

row_runs = Runs
row_callers = Called by
row_models = Models
row_efforts = Effort
row_tools = Tools used
row_refused = Tools refused
row_turns = Turns
row_time = Time
row_tokens = Tokens
row_context = Starting context
value_runs = { $runs }, most recently on { $last }
value_no_tools = none
value_sum = { $all } in all, about { $each } for each run
value_tokens = { $input } input, { $output } output, { $read } read from the cache, { $written } written to it
value_context = { $tokens } tokens (median)
caller_main = the main conversation
caller_session = nobody, since the session ran as it
caller_unknown = an unknown caller

agreement = { $agreed } of { $compared ->
    [one] { $compared } run
   *[other] { $compared } runs
} had the model, effort and tools that we predict.
difference_ran = It ran { $runs ->
    [one] once
   *[other] { $runs } times
}, though we predict that a call cannot reach it.
difference_model = { $runs ->
    [one] { $runs } run
   *[other] { $runs } runs
} used { $seen }, where we predict { $predicted } for the release that ran.
difference_effort = { $runs ->
    [one] { $runs } run
   *[other] { $runs } runs
} had the effort { $seen }, where we predict { $predicted }.
difference_any_effort = { $runs ->
    [one] { $runs } run
   *[other] { $runs } runs
} had the effort { $seen }, where we predict that none is sent.
difference_had_tool = { $runs ->
    [one] { $runs } run
   *[other] { $runs } runs
} used { $tool }, though we predict that the agent lacks it.
difference_lacked_tool = { $runs ->
    [one] { $runs } run
   *[other] { $runs } runs
} lacked { $tool }, though we predict that the agent has it.
cause_call = The call chose that.
cause_caller = That follows from its caller, and from the model and effort that the caller had at the time.
cause_other_project = That was in another project, which has its own agents and settings.
cause_other_definition = Another definition probably won at the time: the one in { $file }.
cause_built_in = Another definition probably won at the time: the built-in one.
cause_changed = The file { $file } has changed since.
# $why is a whole sentence.
cause_does_not_load = Its file { $file } does not load now. { $why }
cause_no_definition = No definition of that name loads now, so it was removed, broken or given by a flag.
cause_other_release = We did not expect this, but Claude Code { $version } is a release that we have not recorded.
cause_undated = We did not expect this, unless the files have changed since or the session had other flags or variables.
cause_unexpected = We did not expect this. Unless the session had other flags, variables or settings, our prediction
    is wrong.

idle_no_sessions = There is no session in which it could have run.
idle_calls_missed = It was called, but no call reached it.
idle_ran_earlier = It last ran on { $day }, which `--since` leaves out.
idle_new = Its file was last written after these sessions, so it may be too new to have run.
idle_description = Claude never chose it, and its description may be why. { $finding }
idle_not_chosen = It can be called, but Claude never chose it. Claude goes by the `description`, so say there when to
    use it.

missed_calls = { $calls ->
    [one] { $calls } call
   *[other] { $calls } calls
} of { $agent } by { $caller } reached no agent.
missed_refused = The caller got an error, and today's files do not show why.
missed_no_transcript = The launch in the background left no transcript, and today's files do not show why.

proposal_unused = In { $runs ->
    [one] { $runs } run
   *[other] { $runs } runs
} it never used { $tools }. A narrower `tools` line is an unsafe fix, because a later task may need more.
proposal_more_tools = { $count } more tools
proposal_other_projects = It also serves other projects, whose runs are not counted here.
