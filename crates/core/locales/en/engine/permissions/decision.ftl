## Short labels for what becomes of a use of a tool.

outcome_runs = runs
outcome_asks = asks
outcome_denied = denied
outcome_no_tool = no tool
outcome_unknown = unknown

## The same as clauses, which are the `$outcome` below.

decision_runs = it runs without asking
decision_asks = it needs approval
decision_denied = it is denied
decision_no_tool = the agent does not have this tool
decision_unknown = it may run

## The headline of an answer. The last three have one of the first five as their `$outcome`.

decision_headline_runs = Runs without asking
decision_headline_asks = Asks you first
decision_headline_denied = Denied
decision_headline_no_tool = Lacks the tool
decision_headline_unknown = May run
decision_headline_classifier = A classifier decides
decision_headline_in_auto = { $outcome }, but not in `auto` mode: here a classifier decides
decision_headline_with_hooks = { $outcome }, unless a hook decides otherwise
decision_headline_with_caveats = { $outcome }, as far as the files tell

## A decision in sentences.

decision_summary = { CAPITAL($outcome) }, because { $cause }.
decision_summary_with_hooks = A hook may allow or block it. If the hooks stay silent, { $outcome }, because { $cause }.
decision_summary_with_caveats = The files do not settle it. If nothing else has a say, { $outcome }, because { $cause }.
decision_part = The part that decides is { $part }.

## What to know beside a decision.

decision_note_prompt_in_terminal = In a terminal, Claude Code shows a prompt and waits for your answer.
decision_note_fails_under_print = Under `-p` nobody can approve it, so the use fails.
decision_note_untrusted_rule = Until the folder is trusted, { $rule } does not count.
decision_note_unmanaged_rule = Only managed rules count in this session, so { $rule } does not.
decision_note_dropped_in_auto = In `auto` mode { $rule } does not count, as it could run any code.
decision_note_hooks_off = The agent's own hooks do not run, because { $why }.
decision_note_older_release = On a release this old, a few answers are wrong, and such a use may run.
decision_note_assumed_tool = We assume that an MCP server provides this tool.
