dropped_zip_too_large = 它超出了 { $mebibytes } MiB 的上限；请解压后拖入文件夹
