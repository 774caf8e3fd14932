worktree_outside_git_summary = Ein Agent braucht einen Worktree, und die Sitzung läuft in keinem Git-Repository.
worktree_outside_git_explanation =
    Claude Code lehnt jeden Start eines Agenten mit `isolation: worktree` ab, wenn es kein Repository zum Abzweigen
    gibt. Starten Sie es in einem oder entfernen Sie das Feld.
worktree_outside_git_refused = jeder Start dieses Agenten wird abgelehnt, weil ein Worktree ein Git-Repository braucht
worktree_outside_git_start_in_repository = starten Sie Claude Code in einem Repository oder entfernen Sie `isolation`
