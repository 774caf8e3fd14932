files_rename_path = Pfad
files_rename_folders =
    `project/` ist das Repository, `home/` Ihr Home-Ordner und `managed/` der Ordner der verwalteten Einstellungen.
