invalid_description_summary = An agent's `description` is empty, or is not text.
invalid_description_explanation =
    YAML reads a value in brackets or braces, or indented lines that start with `-` or hold a colon, as a list or a map.
    Claude Code needs text, and skips the file. Put the value in quotes, or start it with `|`.

invalid_description_blank_help = say when to use this agent
invalid_description_help = put it in quotes, or start it with `|`
invalid_description_make_text = Make it text
