catalogue_self_evident = {""}
catalogue_not_recorded = Claude Code 中有此项，但其作用未经实测。
