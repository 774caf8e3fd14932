duplicate_field_summary = A key is written twice, and only the last one counts.
duplicate_field_explanation =
    Claude Code takes the last value of a repeated key, and never joins two lists. Keep one line, with all that it
    should say.
