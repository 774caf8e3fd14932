mistake_on_line = { $file } 第 { $line } 行
mistake_at_keys = { $place }，位于 `{ $keys }`
mistake_in_place = { $place }：{ $problem }
