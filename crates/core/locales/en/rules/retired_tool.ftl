retired_tool_summary = A list names a tool that no longer exists.
retired_tool_explanation =
    LS, MultiEdit, NotebookRead and BashOutput no longer exist, and Claude Code ignores their names. That does no harm
    when the list also has the tool that replaced them. The old names Task, KillShell and KillBash still work.

# $disallows is whether the entry is in `disallowedTools`, and not in `tools`.
retired_tool_does_nothing = { $disallows ->
    [true] `{ $tool }` no longer exists, so it removes nothing
   *[false] `{ $tool }` no longer exists, so it grants nothing
}
retired_tool_successor = `{ $new }` does its work now
retired_tool_ignored = { $count ->
    [one] { $tools } no longer exists, and is ignored
   *[other] { $tools } no longer exist, and are ignored
}
retired_tool_fix_remove = { $count ->
    [one] Remove it
   *[other] Remove them
}
