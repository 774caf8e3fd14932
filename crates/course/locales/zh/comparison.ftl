comparison_needs_key = 此处需要以下键之一：{ $keys }
comparison_and_more = { $named } 及另外 { $count } 个
