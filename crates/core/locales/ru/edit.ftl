edit_more_names = ещё { $count }
