## The lead of an answer. $who is such as "the main conversation and 12 agents". These three get their full stop later.

try_answer = { $outcome ->
    [runs] Runs without asking for { $who }
    [asks] Asks you first for { $who }
    [denied] Denied for { $who }
    [no-tool] Not available to { $who }
   *[unknown] May run for { $who }
}
try_answer_outside_auto = Outside `auto` mode, { $outcome ->
    [runs] runs without asking for { $who }
    [asks] asks you first for { $who }
    [denied] denied for { $who }
    [no-tool] not available to { $who }
   *[unknown] may run for { $who }
}
try_left_to_classifier = A classifier decides for { $who }

## Whole sentences.

# $answer is one of the three above, and $line a file and a line in it.
try_by_line = { $answer }, by { $line }.
try_in_auto_mode = In `auto` mode, as here, a classifier decides.
try_hook_may_decide = A hook may decide otherwise.
try_caveat_may_decide = What follows could change that.
try_depends_on_mode = No rule settles it, so it depends on the mode.
try_part = The part that decides is { $part }.
try_agents = Agents: { $names }.
# $caveat is a whole sentence.
try_caveat_for_some = For { $who }: { $caveat }
try_built_in_folded = Not shown: { $count ->
    [one] { $count } built-in agent
   *[other] { $count } built-in agents
} { $is_refused ->
    [true] that cannot do this.
   *[false] for which this is refused or left to the classifier.
}
try_advice = `--agent NAME` gives one answer in full, and `--all` names every agent.
try_only_if_it_ran = This holds only if the agent ran. { $verdict }

## Labels of the rows under one agent's answer.

# A rule that lost.
try_beaten = beaten
# Another route to the same effect.
try_but = but
# What could change the answer.
try_caveat = caveat
try_hook = hook
try_note = note
