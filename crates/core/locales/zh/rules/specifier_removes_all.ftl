specifier_removes_all_summary = 在 `disallowedTools` 中，带括号的条目会移除整个工具。
specifier_removes_all_explanation =
    在 `disallowedTools` 中写 `Bash(git push *)` 会移除整个 Bash，Monitor 也随之移除。如果只想阻止部分命令，
    请把规则写在设置文件的 `permissions.deny` 中，或使用 `PreToolUse` hook。
specifier_removes_all_whole_tool = { $entry } 会移除整个 { $tool }
specifier_removes_all_use_deny = 如果只想阻止这一项，请把规则移到设置文件的 `permissions.deny` 中
