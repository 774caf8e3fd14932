hints_in_effect = → { $value }
hints_full_name = Its full name, by which it is called.
hints_beaten = Not `{ $value }`: { $reason }.
hints_origin = What it runs with, from { $origin }.
hints_no_tools = → no tools
hints_no_tools_reason = Nothing that is listed reaches it.
# A $cause of hints_tool_cause.
hints_not_in_session = not in this session
hints_tool_cause = `{ $tool }`: { $cause }.
# $sign is + for tools that are gained, and − for those that are lost.
hints_changed_tools = { $more ->
    [0] { $sign } { $named }
   *[other] { $sign } { $named } and { $more } more
}
hints_between_changes = {"  "}
# $winner is a path, or words such as "the built-in definition".
hints_shadowed = shadowed by { $winner }
hints_model = model: { $model }
hints_tools = { $count ->
    [0] no tools
    [one] 1 tool: { $tools }
   *[other] { $count } tools: { $tools }
}
hints_first_tools = { $named }, …
hints_all_tools = A plain call gives it { $tools }.
