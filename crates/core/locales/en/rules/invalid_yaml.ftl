invalid_yaml_summary = The frontmatter is not valid YAML, even after Claude Code's repair.
invalid_yaml_explanation =
    When the frontmatter is not valid YAML, Claude Code tries to repair it: it puts quotes around values that have
    special characters, and reads it again. If that fails too, it treats the frontmatter as empty. The file is then
    skipped, or, in a plugin, it loads with every tool. The repair does not help with an unclosed quote, wrong
    indentation, or a missing space after a colon.

# This and each entry below that is no help and no title of a fix complete "because …".
invalid_yaml_syntax = its frontmatter is not valid YAML: { $error }
invalid_yaml_no_map = its frontmatter is not a map of `key: value` lines
invalid_yaml_key = { $key } is not written as a YAML key
invalid_yaml_key_help = write `key: value`, with a plain colon and a space, and start every key in the same column
invalid_yaml_mend_key = Mend the key
invalid_yaml_quotes = the quoting of { $key } is broken
invalid_yaml_quotes_help = put one pair of quotes around all of it; inside double quotes, write `\"` and `\\`
invalid_yaml_mend_quotes = Mend the quotes
invalid_yaml_list = { $key } is not a YAML list
invalid_yaml_list_help = write the names between commas
invalid_yaml_rewrite_list = Rewrite the list
invalid_yaml_stray = its frontmatter has a line that is not a field
invalid_yaml_stray_help = move the text below the closing `---`, or make it a comment
invalid_yaml_make_comment = Make it a comment
invalid_yaml_unrepaired = the value of { $key } needs quotes, and the repair that adds them fails on this file
invalid_yaml_unrepaired_help = put the value in quotes yourself
invalid_yaml_value = the value of { $key } is not valid YAML
invalid_yaml_value_help = put text with special characters in quotes
invalid_yaml_quote_value = Quote the value
