truncated_value_summary = YAML takes part of a value for a comment, an anchor or a tag.
truncated_value_explanation =
    In a value without quotes, ` #` starts a comment, and a first word that begins with `&` or `!` is an anchor or a
    tag. Those parts never reach Claude Code. Put the value in quotes.
