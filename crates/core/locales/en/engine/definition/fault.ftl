## Each completes "because …".

fault_too_large = it is past the limit of { $limit } MiB a file
fault_syntax = its frontmatter is not valid YAML
fault_no_map = its frontmatter is not a map of `key: value` lines
fault_missing = it has no `{ $field }`
fault_empty = its `{ $field }` is empty
fault_not_text = its `{ $field }` is { $kind }, not text
fault_name_too_long = its `name` is longer than { $longest } characters
fault_name_has_colon = its `name` holds a colon
fault_name_has_odd_character = its name holds `<`, `>` or a character that cannot be seen
fault_name_starts_with_dash = its `name` starts with `-`
fault_agents_flag_dropped = Claude Code drops all of `--agents` when { $reason }
