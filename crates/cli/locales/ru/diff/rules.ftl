diff_gains_rules = Сеанс получает { $count ->
    [one] { $count } правило
    [few] { $count } правила
   *[other] { $count } правил
} allow, поэтому без запроса может выполняться больше действий: { $rules }.
diff_skill_gains_rules = Навык { $skill } получает { $count ->
    [one] { $count } правило
    [few] { $count } правила
   *[other] { $count } правил
} allow, поэтому без запроса может выполняться больше действий: { $rules }.
diff_loses_rules = Сеанс теряет { $count ->
    [one] { $count } правило
    [few] { $count } правила
   *[other] { $count } правил
} { $effect }: { $rules }.
