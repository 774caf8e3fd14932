assumptions_label = Assumed:
# $clauses are such as "you will trust this folder", with `assumptions_between` between them.
assumptions_in_brief = { $clauses }.
assumptions_between = ;{" "}
