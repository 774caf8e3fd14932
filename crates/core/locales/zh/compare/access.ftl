access_change_by_route = { $level }，{ $route }
access_change_with = { $label }，另有：{ $what }
access_change_in_mode = { $label }，处于 `{ $mode }` 模式
access_change_with_new_code = { $label }，且会运行更多代码
