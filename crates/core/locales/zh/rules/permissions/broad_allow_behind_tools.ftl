broad_allow_behind_tools_summary = 代理的 `tools` 看似限制了它的命令，但 allow 规则让它可以不经询问运行其他命令。
broad_allow_behind_tools_explanation =
    在 `tools` 中写 `Bash(git diff *)` 会把整个 Bash 授予代理，每条命令再由会话的权限规则判定。
    如果 `allow` 下有 `Bash(git *)`，该代理无需确认就能推送。allow 规则对会话中的所有代理一视同仁。
broad_allow_behind_tools_runs_more = 尽管写了 { $entry }，此代理仍可不经询问运行 { $rule } 允许的任何命令
broad_allow_behind_tools_allowed_here = 由此处放行
broad_allow_behind_tools_narrow = 缩小 allow 规则的范围，或用 `PreToolUse` hook 为该代理把关
