disk_not_a_file = 它不是普通文件
disk_too_large = 它超出了 { $mebibytes } MiB 的上限
