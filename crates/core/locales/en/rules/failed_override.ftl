failed_override_summary = A definition seems meant to replace another, and does not.
failed_override_explanation =
    One agent replaces another only if both have exactly the same `name`, with the same capitals. The name of the file
    does not count. A plugin's agent is called `plugin:name`, so it never replaces another agent and is never replaced.
    If a file fails to load, it replaces nothing, and the next definition with that name runs instead.

# $winner is a path, or such as "the built-in definition".
failed_override_not_loaded = { $winner } runs in its place, because this file does not load
failed_override_names_differ = { $name } does not replace { $other }: the names differ, so Claude can use both
failed_override_plugin_help =
    a plugin's agent is called `plugin:name`, so it never replaces another agent and is never replaced
failed_override_name_help = to replace it, write exactly { $name }
failed_override_file_name = this file does not replace { $name }, because only the `name` field counts
failed_override_other_label = the other one
