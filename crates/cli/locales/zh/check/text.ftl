check_text_checked = 已检查 { $files } 个文件：{ $found }。
