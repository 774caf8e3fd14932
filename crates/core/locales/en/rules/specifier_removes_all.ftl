specifier_removes_all_summary = In `disallowedTools`, an entry with parentheses removes the whole tool.
specifier_removes_all_explanation =
    `Bash(git push *)` in `disallowedTools` takes all of Bash away, and Monitor with it. To block only some commands,
    put the rule in `permissions.deny` of a settings file, or use a `PreToolUse` hook.

specifier_removes_all_whole_tool = { $entry } removes all of { $tool }
specifier_removes_all_use_deny = to block only that, move the rule to `permissions.deny` in a settings file
