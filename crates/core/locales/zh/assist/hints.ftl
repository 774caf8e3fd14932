hints_in_effect = → { $value }
hints_full_name = 它的全名，调用时须用此名称。
hints_beaten = 不是 `{ $value }`：{ $reason }。
hints_origin = 实际运行时的值，来源：{ $origin }。
hints_no_tools = → 没有工具
hints_no_tools_reason = 列出的工具它一个也得不到。
hints_not_in_session = 不在此会话中
hints_tool_cause = `{ $tool }`：{ $cause }。
hints_changed_tools = { $more ->
    [0] { $sign } { $named }
   *[other] { $sign } { $named } 及另外 { $more } 个
}
hints_between_changes = {"  "}
hints_shadowed = 被遮蔽，胜出的是：{ $winner }
hints_model = 模型：{ $model }
hints_tools = { $count ->
    [0] 没有工具
   *[other] { $count } 个工具：{ $tools }
}
hints_first_tools = { $named } 等
hints_all_tools = 普通调用时，它会获得 { $tools }。
