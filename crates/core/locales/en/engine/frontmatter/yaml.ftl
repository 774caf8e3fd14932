## Each follows "its frontmatter is not valid YAML:".

yaml_tab = a tab indents this line
yaml_no_key = a `:` has no key
yaml_nul = a NUL character
yaml_second_document = more YAML follows a `...` line
yaml_ends_too_soon = it ends too soon
yaml_unnamed_tag = a `!` starts a tag without a name
yaml_missing_value = a value is missing
yaml_alias_of_itself = an alias of itself

## This completes "because …".

yaml_too_many_alias_nodes = it is past the limit of { $limit } nodes from aliases
