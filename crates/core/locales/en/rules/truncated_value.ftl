truncated_value_summary = YAML takes part of a value for a comment, an anchor or a tag.
truncated_value_explanation =
    In a value without quotes, ` #` starts a comment, and a first word that begins with `&` or `!` is an anchor or a
    tag. Those parts never reach Claude Code. Put the value in quotes.

truncated_value_lost = { $lost } is not part of `{ $key }`, because YAML reads it as { $kind ->
    [anchor] an anchor
    [tag] a tag
   *[comment] a comment
}
truncated_value_quote = put the value in quotes
truncated_value_fix_quote = Quote the value
