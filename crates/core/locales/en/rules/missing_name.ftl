missing_name_summary = An agent has no `name`.
missing_name_explanation =
    Claude Code skips a file that has no `name` field. It does not use the name of the file instead, except in a plugin.
    `claude plugin validate` does not report this.

missing_name_key_help = the key must be exactly `name`, not { $key }
missing_name_help = add { $line }; the file's own name is not used
missing_name_use_file_name = Name it after the file
