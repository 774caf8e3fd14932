expectation_two_subjects = give `agent` or `call`, not both
expectation_empty = this expects nothing
expectation_would_not_start = Claude Code would not start.
# $clauses are entries of fact.ftl and uses.ftl, such as "runs in the background".
expectation_of_session = The session { $clauses }.
# $clauses are as for the session.
expectation_of_agent = `{ $agent }` { $clauses }.
expectation_between_clauses = , and{" "}
# The clause for a subject that has only what is allowed.
expectation_nothing_more = has nothing more
expectation_no_such_agent = Claude is offered no agent named `{ $name }`.
expectation_refused = The call is refused, because { $refusal }.
expectation_holds_for_all = { $count ->
    [one] It holds for the one agent that is meant.
   *[other] It holds for each of the { $count } agents.
}
expectation_fits_no_agent = `{ $pattern }` fits none of the agents that are defined here and offered to Claude.
# $found is a sentence on the first agent that fails.
expectation_fails_for_more = { $found } It fails for { $others } too.
expectation_holds_for_own = { $count ->
    [one] It holds for the one agent that is meant.
   *[other] It holds for each of the { $count } agents, none of them built in.
}
