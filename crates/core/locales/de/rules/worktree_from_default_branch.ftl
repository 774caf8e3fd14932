worktree_from_default_branch_summary = Der Worktree eines Agenten beginnt beim Standardbranch des Remotes.
worktree_from_default_branch_explanation =
    Mit `isolation: worktree` arbeitet ein Agent in einem neuen Checkout. Der beginnt beim Standardbranch des Remotes,
    ihm fehlen also die Commits Ihres aktuellen Branches. Setzen Sie `worktree.baseRef` auf `head`, um beim aktuellen
    Commit zu beginnen, oder auf `fresh`, wenn Sie den Standard wollen. Nicht eingecheckte Änderungen fehlen in beiden
    Fällen. Ein Repository ohne Remote beginnt beim aktuellen Commit.
worktree_from_default_branch_starts = der Worktree dieses Agenten beginnt beim Standardbranch des Remotes und nicht beim aktuellen Commit
worktree_from_default_branch_help =
    setzen Sie `worktree.baseRef` in Ihren Einstellungen auf `head`, um beim aktuellen Commit zu beginnen, oder auf
    `fresh`, um es so zu lassen
