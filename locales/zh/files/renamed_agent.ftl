files_references_broken = 该代理现在名为 `{ $new }`，导致 { $count } 处对 `{ $old }` 的引用失效。
files_references_changed = 已将 { $files } 个文件中的 { $references } 处引用改为 `{ $new }`。
files_no_references_left = 已经没有对 `{ $old }` 的引用
files_update_references = 更新引用
