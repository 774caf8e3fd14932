duplicate_field_summary = A key is written twice, and only the last one counts.
duplicate_field_explanation =
    Claude Code takes the last value of a repeated key, and never joins two lists. Keep one line, with all that it
    should say.

duplicate_field_ignored = { $count ->
    [1] this `{ $key }` is ignored, because the key is written again below
   *[other] `{ $key }` is ignored { $count } times, because the key is written again below
}
duplicate_field_help = keep one of them
duplicate_field_last_label = this one counts
duplicate_field_remove = { $count ->
    [1] Remove the ignored one
   *[other] Remove the ignored ones
}
