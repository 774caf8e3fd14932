changes_session_title = 主对话有变化
changes_names_and_more = { $names } 及另外 { $others } 个
changes_agents_title = { $count ->
    [1] { $names }：{ $kind }
   *[other] { $names }：均{ $kind }
}
changes_before = 之前：{ $holder }
changes_after = 之后：{ $holder }
changes_holder = `{ $file }`。{ $verdict }
changes_value_from = `{ $value }`（来源：{ $origin }）
changes_access = 它{ $capability }的权限从“{ $before }”变为“{ $after }”。
changes_gains = 它获得了 { $names }（之前：{ $cause }）。
changes_loses = 它失去了 { $names }（{ $cause }）。
changes_value = `{ $field }` 原为 { $was }，现为 { $is }。
