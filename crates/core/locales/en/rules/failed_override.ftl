failed_override_summary = A definition seems meant to replace another, and does not.
failed_override_explanation =
    One agent replaces another only if both have exactly the same `name`, with the same capitals. The name of the file
    does not count. A plugin's agent is called `plugin:name`, so it never replaces another agent and is never replaced.
    If a file fails to load, it replaces nothing, and the next definition with that name runs instead.
