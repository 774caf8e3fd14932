shadowed_summary = Another definition with the same name has a higher priority, so this one is not used.
shadowed_explanation =
    When several agents have the same name, Claude Code uses the one whose scope has the highest priority: managed, then
    `--agents`, project, user and built-in. A folder from `--add-dir` usually comes last. Among project folders, the one
    nearest to the working folder wins. Claude Code uses only the winning definition, and takes no field from the
    others.

# $winner is a path, or words such as "the built-in definition".
shadowed_not_used = this definition is not used, because { $winner } has the same name
shadowed_rename = Claude Code never merges two definitions; to use both, rename one
# The label of a related place.
shadowed_winner = this one wins
