hints_in_effect = → { $value }
hints_full_name = Sein voller Name, unter dem er aufgerufen wird.
hints_beaten = Nicht `{ $value }`: { CAPITAL($reason) }.
hints_origin = Damit läuft er. Quelle: { $origin }.
hints_no_tools = → keine Tools
hints_no_tools_reason = Nichts aus der Liste kommt bei ihm an.
hints_not_in_session = nicht in dieser Sitzung
hints_tool_cause = `{ $tool }`: { $cause }.
hints_changed_tools = { $more ->
    [0] { $sign } { $named }
   *[other] { $sign } { $named } und { $more } mehr
}
hints_between_changes = {"  "}
hints_shadowed = verdeckt durch { $winner }
hints_model = Modell: { $model }
hints_tools = { $count ->
    [0] keine Tools
    [one] 1 Tool: { $tools }
   *[other] { $count } Tools: { $tools }
}
hints_first_tools = { $named }, …
hints_all_tools = Ein einfacher Aufruf gibt ihm { $tools }.
