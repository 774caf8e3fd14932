duplicate_name_summary = Two files in one agents folder have the same name, and either may win.
duplicate_name_explanation =
    Claude Code knows an agent by its `name` field, not by its file name or subfolder. When two files in one agents
    folder have the same `name`, it does not say which one it uses. In our recordings it was always the path that sorts
    last, but do not rely on that.

duplicate_name_tied = { $name } is also the name in { $file }, and which file wins is unspecified
duplicate_name_help = give each its own `name`, or delete one
duplicate_name_other_label = the other one
