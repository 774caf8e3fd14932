invalid_name_summary = An agent's `name` is one that Claude Code refuses.
invalid_name_explanation =
    A name must be text of 1 to 256 characters, with no colon, and must not start with `-`. Colons are reserved for
    plugins, whose agents are called `plugin:name`. If YAML would read the name as a number, or as `true` or `false`,
    put it in quotes.

invalid_name_blank_help = write the name that it is called by
invalid_name_not_text_help = write one name, in quotes if it looks like a number
invalid_name_colon_help = only the names of plugins' agents have a colon, so write `-` instead
invalid_name_dash_help = start it with a letter
invalid_name_length_help = shorten it to { $most } characters at most
invalid_name_character_help = write it with letters, digits and hyphens
invalid_name_run_on_help = each field needs a line of its own
invalid_name_break_line = Break the line
invalid_name_rename = Name it { $name }
