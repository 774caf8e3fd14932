review_title = Review the import
review_refresh = Refresh the workspace
review_add = Add the files
review_apply = Apply my changes
review_cancel = Cancel
review_close = Close
review_unsettled = { $count ->
    [one] First choose a version of { $count } file.
   *[other] First choose a version of { $count } files.
}
review_refreshes = { $count ->
    [0] Your changes stay.
    [one] Your changes stay, and what changed only on your disk comes in: { $count } file.
   *[other] Your changes stay, and what changed only on your disk comes in: { $count } files.
}
# $contents counts the agent files, settings and so on.
review_adds = This adds { $contents }. Nothing is uploaded.
review_added = Added { $contents }.
# It gets a capital and a full stop.
review_leave_some_out = leave some files out, because { $cause }
review_hidden_folder = If this folder has a `.claude` folder, the browser hid it, as Safari does. Drop the `.claude`
    folder itself, or a zip of the project. In Finder, Command-Shift-Period shows hidden folders.
review_same_folder = This is { $folder } again
review_same_folder_about = Untick this if these are other files with the same names.
review_own_workspace = Open these files as a workspace of their own
review_own_workspace_about = The open workspace then stays as it is, in the list of workspaces.
review_export = This is an exported workspace, and opens as one of its own.
review_none_chosen = No file is chosen.
review_none_found = Found no agent files, settings or plugins.
review_too_late = You have edited the workspace since. To change this import, undo it and drop the files again.
