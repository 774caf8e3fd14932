links_cannot_open = The playground cannot open it, because { $cause }.
links_no_workspace = it holds no workspace
links_result_changed = The link no longer shows the result that it had when it was made.
links_opens = The link opens on Claude Code { $release }.
links_same = The link shows the same on Claude Code { $release } and { $latest }.
links_differs = The link is for Claude Code { $release }, and its result differs on { $latest }. { $summary } If it is
    meant to show { $release }, put `<!-- { $mark } -->` after it.
