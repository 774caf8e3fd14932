catalogue_self_evident = {""}
catalogue_not_recorded = В Claude Code это есть. Как оно действует, мы не проверяли.
