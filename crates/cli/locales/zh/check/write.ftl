write_outside_repository =
    { $from } 中的 { $problems } 个问题未修复，因为修复会写入仓库之外的 { $target }。如需修复该文件，
    请直接指定它的路径。
write_fixed = 已修复 { $file } 中的 { $count } 个问题。
write_fixed_and_moved = 已修复 { $from } 中的 { $count } 个问题，该文件现为 { $to }。
write_failed = 无法修复 { $from }：{ $error }
write_path_in_use = 它的新路径已被占用
write_link_would_break = 它是链接，移动后可能失效
