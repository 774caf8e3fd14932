leaky_deny_summary = deny 或 ask 规则指定的命令，换一种常见写法就能不经询问运行。
leaky_deny_explanation =
    规则匹配的是命令的文本，而不是命令的效果。`Bash(git push *)` 不匹配 `git -C . push`，
    `Bash(rm -rf *)` 也不匹配 `rm -fr build`。如果 allow 规则或权限模式放行了另一种写法，就会出问题。

    可靠的做法是只允许确实需要的命令，让其他写法一律先询问。
leaky_deny_by_rule = { $limit } 不匹配 { $command }，而 { $rule } 允许该命令不经询问运行
leaky_deny_by_mode = { $limit } 不匹配 { $command }，而权限模式允许该命令不经询问运行
leaky_deny_replace_rule = 把 { $rule } 换成只针对所需命令的规则
leaky_deny_change_mode = 使用会询问的模式，或使用 `PreToolUse` hook
leaky_deny_allowed_here = 由此处放行
