disk_not_a_file = das ist keine reguläre Datei
disk_too_large = das Limit von { $mebibytes } MiB ist überschritten
