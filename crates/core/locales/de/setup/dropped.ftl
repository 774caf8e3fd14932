dropped_zip_too_large =
    das Limit von { $mebibytes } MiB ist überschritten; entpacken Sie die Datei und legen Sie den Ordner ab
