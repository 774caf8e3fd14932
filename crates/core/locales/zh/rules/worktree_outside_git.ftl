worktree_outside_git_summary = 代理需要 worktree，但会话不在 git 仓库中。
worktree_outside_git_explanation =
    没有可供创建分支的仓库时，带 `isolation: worktree` 的代理每次启动都会被 Claude Code 拒绝。请在仓库中启动，
    或移除该字段。
worktree_outside_git_refused = 此代理每次启动都会被拒绝，因为 worktree 需要 git 仓库
worktree_outside_git_start_in_repository = 在仓库中启动 Claude Code，或移除 `isolation`
