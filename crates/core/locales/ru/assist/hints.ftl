hints_in_effect = → { $value }
hints_full_name = Полное имя, по которому его вызывают.
hints_beaten = Не `{ $value }`: { $reason }.
hints_origin = С этим значением он работает. Источник — { $origin }.
hints_no_tools = → нет инструментов
hints_no_tools_reason = Ничего из перечисленного он не получает.
hints_not_in_session = нет в этом сеансе
hints_tool_cause = `{ $tool }`: { $cause }.
hints_changed_tools = { $more ->
    [0] { $sign } { $named }
   *[other] { $sign } { $named } и ещё { $more }
}
hints_between_changes = {"  "}
hints_shadowed = его перекрывает { $winner }
hints_model = модель: { $model }
hints_tools = { $count ->
    [0] нет инструментов
    [one] { $count } инструмент: { $tools }
    [few] { $count } инструмента: { $tools }
   *[other] { $count } инструментов: { $tools }
}
hints_first_tools = { $named }, …
hints_all_tools = При обычном вызове он получает { $tools }.
