worktree_from_default_branch_summary = 代理的 worktree 以远程仓库的默认分支为起点。
worktree_from_default_branch_explanation =
    设置 `isolation: worktree` 后，代理在新的检出目录中工作。该目录以远程仓库的默认分支为起点，
    因此没有你当前分支上的提交。把 `worktree.baseRef` 设为 `head` 可从当前提交开始；
    设为 `fresh` 则表明默认行为正是你想要的。两种方式都不包含未提交的改动。没有远程仓库时，从当前提交开始。
worktree_from_default_branch_starts = 此代理的 worktree 以远程仓库的默认分支为起点，而不是当前提交
worktree_from_default_branch_help =
    在设置中把 `worktree.baseRef` 设为 `head` 以从当前提交开始，或设为 `fresh` 以保持现状
