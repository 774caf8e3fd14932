missing_description_summary = An agent has no `description`.
missing_description_explanation =
    Claude chooses an agent by its description, so a file without one is skipped. In a plugin it loads with a
    placeholder, and Claude has no way to know when to use it.
