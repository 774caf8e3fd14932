# Stays empty: it stands beside a name that needs no explanation, such as a colour.
catalogue_self_evident = {""}
catalogue_not_recorded = Claude Code has it. What it does was not recorded.
