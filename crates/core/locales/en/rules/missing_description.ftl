missing_description_summary = An agent has no `description`.
missing_description_explanation =
    Claude chooses an agent by its description, so a file without one is skipped. In a plugin it loads with a
    placeholder, and Claude has no way to know when to use it.

missing_description_in_plugin = Claude is told only { $description } about this agent
missing_description_key_help = the key must be exactly `description`, not { $key }
missing_description_help = add a `description` that says when to use this agent
