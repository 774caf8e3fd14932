invalid_value_summary = A field has a value that Claude Code ignores or misreads.
invalid_value_explanation =
    Claude Code ignores a field that has a bad value, and runs the agent as if the field were not there. In most values
    capitals matter. `yes` and `on` do not mean `true`. A number is read only up to its first letter, so `200k` is 200.

invalid_value_effort_number = with a number as `effort`, no effort level is sent at all
invalid_value_turns_read_as = `maxTurns` is read as { $number }
invalid_value_turns_help = write digits only
invalid_value_experimental_key = { $key } is ignored
invalid_value_experimental_key_help = the only key of `experimental` is `cacheTtl`
invalid_value_blank = `{ $key }` is ignored, because it has no value
invalid_value_read_as = `{ $key }` is ignored, because { $value } is read as { $number }
# $kind is what a value is, such as "a list" or "a number".
invalid_value_wrong_kind = `{ $key }` is ignored, because it is { $kind }
invalid_value_not_taken = `{ $key }` is ignored, because { $value } is not a value that it takes
invalid_value_choice_help = write { $choices }
invalid_value_switch_help = write `true` or `false`
invalid_value_count_help = write a whole number of at least { $least }, in digits
invalid_value_servers_help = write a list of server names, or of `- name: {"{"}…{"}"}` items
invalid_value_experimental_help = write a map, such as `{"{"} cacheTtl: 1h {"}"}`
invalid_value_text_help = write text
# $kind is what a value is, such as "a list" or "a number".
invalid_value_item_dropped = this is { $kind }, not a name, so `{ $key }` drops it
invalid_value_item_dropped_help = write plain names, between commas
