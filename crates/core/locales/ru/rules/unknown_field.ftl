unknown_field_summary =
    Ключ, похоже, предназначен для Claude Code, но не является полем субагента, поэтому игнорируется.
unknown_field_explanation =
    Claude Code игнорирует любой незнакомый ключ и не сообщает об этом. Регистр важен. Если написать `Tools` или, как в
    навыках, `allowed-tools`, у агента не будет поля `tools`, и он получит все инструменты.
unknown_field_not_fields = { $keys } — не { $count ->
    [1] поле субагента, поэтому игнорируется
   *[other] поля субагента, поэтому игнорируются
}
unknown_field_use_fields_or_prompt =
    чтобы ограничить агента, используйте `tools` или `disallowedTools`; чтобы что-то ему сообщить, напишите это в
    промпте
unknown_field_ignored = { $key } игнорируется
unknown_field_gets_every_tool = { $key } игнорируется, поэтому агент получает все инструменты
unknown_field_keeps_tools = { $key } игнорируется, поэтому эти инструменты у агента остаются
unknown_field_real_name = у субагентов это поле называется `{ $field }`
unknown_field_real_name_with_idle_entries = у субагентов это поле называется `{ $field }`; там { $entries } ничего не { $count ->
    [1] даёт, и агент теряет то, что стоит за этой записью
   *[other] дают, и агент теряет то, что стоит за этими записями
}
unknown_field_say_it_there = учитывается только `{ $field }`, поэтому напишите это там
