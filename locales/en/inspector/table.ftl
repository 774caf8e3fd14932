table_filter = Filter agents
table_filter_placeholder = Filter { $count } agents
table_show_more = Show more ({ $count } left)
