explain_withheld = `{ $name }` does not load, and { $why }
explain_did_you_mean = no agent is named `{ $name }`; did you mean `{ $near }`?
explain_unknown_agent = no agent is named `{ $name }`; `whichagent list` shows them all
explain_outlook = { $headline }. { $detail }
explain_values_as_main = Effective values, as the main conversation
explain_values_if_it_ran = Effective values, if it ran
explain_values = Effective values
explain_definitions = Definitions, strongest first
explain_tools = Tools
explain_access = It can
explain_context = Context
explain_callers = Named by
explain_problems = `whichagent check` reports { $count ->
    [one] { $count } problem
   *[other] { $count } problems
} in its file.
explain_why_beaten = { $origin }: { $reason }
# A value that lost.
explain_beaten_value = not { $value }
explain_no_tools = none
# This and the next four label rows about tools.
explain_has = has
explain_not_checked = not checked
explain_gained = gained
explain_lost = lost
explain_note = note
explain_step = { $tools }: { $cause }
explain_step_with_origin = { $tools }: { $cause }, { $origin }
explain_in_context = yes
explain_left_out_because = no, because { $why }
explain_left_out_from = no, { $origin }
explain_git_status = git status
# It is the $origin of the other entries.
explain_from = from { $origin }
explain_as_teammate = As a teammate, where that differs
