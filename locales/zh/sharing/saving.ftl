saving_changed_on_disk = 你磁盘上的 `{ $file }` 已有变化。请重新打开该文件夹，在两个版本之间选择
saving_unwritable = 浏览器无法写入它（{ $cause }）
saving_unreadable = 浏览器无法读取它（{ $cause }）
saving_outside = 它位于 { $folder } 之外
