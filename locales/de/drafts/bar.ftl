desk_conflict =
    Ein anderer Tab hat diesen Workspace geändert, daher arbeiten Sie in einer Kopie weiter. Beide bleiben erhalten.
desk_deleted_elsewhere =
    Ein anderer Tab hat diesen Workspace gelöscht. Er besteht nur so lange wie dieser Tab, wenn Sie ihn nicht behalten
    oder bearbeiten.
desk_workspaces_prefix = Workspaces:
desk_status_deleted = Gelöscht
desk_status_not_saved = Ungespeichert
desk_status_saved = Gespeichert
desk_status_example = Beispiel
desk_status_link = Aus Link
desk_status_new = Neu
desk_workspaces = Workspaces
desk_download = Herunterladen
desk_keep = Behalten
desk_way_out = Zum Playground
desk_others_untouched = Ihre anderen Workspaces sind unverändert.
