not_in_release_summary = A field, tool, model alias or variable exists only in other releases of Claude Code.
not_in_release_explanation =
    Claude Code gains and loses these from one release to the next. It does not warn about a name that it does not know.
    The message says which releases have the name, so that you can update Claude Code or do without it.
