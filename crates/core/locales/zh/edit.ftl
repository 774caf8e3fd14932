edit_more_names = 另外 { $count } 个
