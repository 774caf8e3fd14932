links_cannot_open = Der Playground kann ihn nicht öffnen, denn { $cause }.
links_no_workspace = er enthält keinen Workspace
links_result_changed = Der Link zeigt nicht mehr das Ergebnis, das er bei seiner Erstellung hatte.
links_opens = Der Link öffnet sich mit Claude Code { $release }.
links_same = Der Link zeigt mit Claude Code { $release } und { $latest } dasselbe.
links_differs =
    Der Link gilt für Claude Code { $release }, und mit { $latest } weicht sein Ergebnis ab. { $summary } Soll er
    { $release } zeigen, schreiben Sie `<!-- { $mark } -->` dahinter.
