worktree_outside_git_summary = An agent needs a worktree, and the session is not in a git repository.
worktree_outside_git_explanation =
    Claude Code refuses every launch of an agent with `isolation: worktree` when there is no repository to branch from.
    Start it in one, or remove the field.

worktree_outside_git_refused = every launch of this agent is refused, because a worktree needs a git repository
worktree_outside_git_start_in_repository = start Claude Code in a repository, or remove `isolation`
