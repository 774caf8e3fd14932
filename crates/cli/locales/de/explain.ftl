explain_withheld = `{ $name }` wird nicht geladen, und { $why }
explain_did_you_mean = kein Agent heißt `{ $name }`; meinten Sie `{ $near }`?
explain_unknown_agent = kein Agent heißt `{ $name }`; `whichagent list` zeigt alle
explain_outlook = { $headline }. { $detail }
explain_values_as_main = Wirksame Werte, als Hauptkonversation
explain_values_if_it_ran = Wirksame Werte, wenn er liefe
explain_values = Wirksame Werte
explain_definitions = Definitionen, stärkste zuerst
explain_tools = Tools
explain_access = Er kann
explain_context = Kontext
explain_callers = Genannt von
explain_problems = `whichagent check` meldet { $count } { $count ->
    [one] Problem
   *[other] Probleme
} in seiner Datei.
explain_why_beaten = { $origin }: { $reason }
explain_beaten_value = nicht { $value }
explain_no_tools = keine
explain_has = hat
explain_not_checked = nicht geprüft
explain_gained = erhalten
explain_lost = verloren
explain_note = Notiz
explain_step = { $tools }: { $cause }
explain_step_with_origin = { $tools }: { $cause }, { $origin }
explain_in_context = ja
explain_left_out_because = nein, denn { $why }
explain_left_out_from = nein, { $origin }
explain_git_status = Git-Status
explain_from = Quelle: { $origin }
explain_as_teammate = Als Teammate, soweit abweichend
