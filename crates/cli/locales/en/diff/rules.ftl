## $count is at least 2.

diff_gains_rules = The session gains { $count } allow rules, so more can run without asking: { $rules }.
diff_skill_gains_rules = The skill { $skill } gains { $count } allow rules, so more can run without asking: { $rules }.
# $effect is the key of a list of rules: ask or deny.
diff_loses_rules = The session loses { $count } { $effect } rules: { $rules }.
