# The name of a workspace.
autosave_earlier_version = { $title } (earlier version)
autosave_kept_as = What this replaces is kept in the list of workspaces, as “{ $name }”.
autosave_workspace_stays = The workspace before stays in the list of workspaces.
autosave_followed = Took the edits from another tab.
