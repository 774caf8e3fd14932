dropped_zip_too_large = it is past the limit of { $mebibytes } MiB; unpack it and drop its folder
