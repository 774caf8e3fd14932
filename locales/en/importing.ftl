# Why a folder is left out.
importing_unlisted = the browser could not list it; choose Add, then Open a folder, or drop a zip
importing_drop = Drop agent files, a folder or a zip
importing_stays_local = They are read in your browser. Nothing is uploaded.
importing_progress = Progress
importing_found = { $count ->
    [one] Found { $count } file…
   *[other] Found { $count } files…
}
importing_reading = { $count ->
    [one] Reading { $count } file…
   *[other] Reading { $count } files…
}
importing_checking = Checking the files…
importing_refused = Nothing was added: { $cause }.
importing_disk_unchanged = Nothing has changed on your disk.
importing_refreshed = { $count ->
    [one] Refreshed the workspace: { $count } file had changed on your disk.
   *[other] Refreshed the workspace: { $count } files had changed on your disk.
}
