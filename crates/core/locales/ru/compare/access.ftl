access_change_by_route = { $level }, { $route }
access_change_with = { $label } ({ $what })
access_change_in_mode = { $label }, в режиме `{ $mode }`
access_change_with_new_code = { $label }, причём выполняется больше кода
