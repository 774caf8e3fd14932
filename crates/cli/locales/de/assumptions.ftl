assumptions_label = Angenommen:
assumptions_in_brief = { $clauses }.
assumptions_between = ;{" "}
