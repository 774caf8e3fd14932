autosave_earlier_version = { $title } (frühere Fassung)
autosave_kept_as = Was hier ersetzt wird, bleibt als „{ $name }“ in der Liste der Workspaces.
autosave_workspace_stays = Der vorige Workspace bleibt in der Liste der Workspaces.
autosave_followed = Änderungen aus einem anderen Tab übernommen.
