specifier_removes_all_summary = In `disallowedTools`, an entry with parentheses removes the whole tool.
specifier_removes_all_explanation =
    `Bash(git push *)` in `disallowedTools` takes all of Bash away, and Monitor with it. To block only some commands,
    put the rule in `permissions.deny` of a settings file, or use a `PreToolUse` hook.
