disk_not_a_file = it is not a regular file
disk_too_large = it is past the limit of { $mebibytes } MiB
