workspace_malformed = das ist kein Workspace: { $cause }
workspace_newer_version = dieser Workspace hat die Formatversion { $version } und braucht ein neueres whichagent
workspace_bad_path = der Pfad `{ $path }` ist nicht erlaubt: Ein Pfad ist relativ, und kein Teil ist leer, `.` oder `..`
workspace_file_too_large = `{ $file }` überschreitet das Limit von { $limit } MiB je Datei
workspace_too_many_files = das Limit von { $limit } Dateien je Workspace ist überschritten
workspace_cwd_too_long = der Pfad des Arbeitsordners überschreitet das Limit von { $limit } Byte
workspace_too_large = das Limit von { $limit } MiB je Workspace ist überschritten
