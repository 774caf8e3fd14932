assumptions_label = 假定：
assumptions_in_brief = { $clauses }。
assumptions_between = ；
