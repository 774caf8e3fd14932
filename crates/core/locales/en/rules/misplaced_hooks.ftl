misplaced_hooks_summary = A hook that can block a tool is not under `hooks`, so the file is skipped.
misplaced_hooks_explanation =
    Hooks for `PreToolUse` and `PermissionRequest` can block a tool, and Claude Code will not run an agent without them.
    So it skips the whole file when it finds one of these keys, or an item with `matcher` and `hooks`, anywhere but
    directly under `hooks`. Most often the lines need one more level of indentation.

misplaced_hooks_help = indent each event under the key `hooks`
misplaced_hooks_indent = Put it under `hooks`
