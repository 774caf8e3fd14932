missing_name_summary = An agent has no `name`.
missing_name_explanation =
    Claude Code skips a file that has no `name` field. It does not use the name of the file instead, except in a plugin.
    `claude plugin validate` does not report this.
