worktree_from_default_branch_summary = An agent's worktree starts from the remote's default branch.
worktree_from_default_branch_explanation =
    With `isolation: worktree` an agent works in a new checkout. That starts from the default branch of the remote, so it
    lacks the commits of the branch that you are on. Set `worktree.baseRef` to `head` to start from the current commit,
    or to `fresh` to say that the default is what you want. Changes that are not committed are in neither. A repository
    without a remote starts from the current commit.

worktree_from_default_branch_starts =
    this agent's worktree starts from the remote's default branch, and not from the current commit
worktree_from_default_branch_help =
    set `worktree.baseRef` to `head` in your settings to start from the current commit, or to `fresh` to keep this
