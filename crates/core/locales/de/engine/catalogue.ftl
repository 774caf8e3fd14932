catalogue_self_evident = {""}
catalogue_not_recorded = Claude Code hat es. Was es tut, wurde nicht aufgezeichnet.
