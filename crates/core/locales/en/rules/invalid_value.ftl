invalid_value_summary = A field has a value that Claude Code ignores or misreads.
invalid_value_explanation =
    Claude Code ignores a field that has a bad value, and runs the agent as if the field were not there. In most values
    capitals matter. `yes` and `on` do not mean `true`. A number is read only up to its first letter, so `200k` is 200.
