diff_gains_rules = Die Sitzung erhält { $count } allow-Regeln, sodass mehr ohne Nachfrage laufen kann: { $rules }.
diff_skill_gains_rules =
    Der Skill { $skill } erhält { $count } allow-Regeln, sodass mehr ohne Nachfrage laufen kann: { $rules }.
diff_loses_rules = Die Sitzung verliert { $count } { $effect }-Regeln: { $rules }.
