place_deleted = Dieser Workspace wurde gelöscht
place_deleted_cause =
    er ist in diesem Browser nicht mehr gespeichert: Er wurde gelöscht, vielleicht in einem anderen Tab, oder der
    Browser hat ihn entfernt
place_deleted_advice = Wenn Sie ihn exportiert haben, können Sie ihn in der Liste der Workspaces wieder importieren.
