cannot_start_summary = A flag has a value that keeps Claude Code from starting.
cannot_start_explanation =
    In an agent's file, Claude Code ignores a field that has a bad value. In `--agents`, a bad value keeps Claude Code
    from starting. The JSON must be strict, each agent needs a `description` and a `prompt`, lists must be JSON arrays,
    and every value must have the right type. A misspelt flag or an unknown permission mode also keeps it from starting.

cannot_start_because = Claude Code does not start, because { $reason }
cannot_start_array_help = write { $array }
cannot_start_make_array = Make it an array
