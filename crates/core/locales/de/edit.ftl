edit_more_names = { $count } mehr
