assumptions_label = Допущения:
assumptions_in_brief = { $clauses }.
assumptions_between = ;{" "}
