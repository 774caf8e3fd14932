comparison_nothing_changes = Ничего не меняется.
comparison_agents_appear = { $count ->
    [1] Появляется
   *[other] Появляются
} { $agents }.
comparison_agents_vanish = { $count ->
    [1] Исчезает
   *[other] Исчезают
} { $agents }.
comparison_agents_change_hands = { $agents } { $count ->
    [1] получает другое определение
   *[other] получают другие определения
}.
comparison_other_agents = { FORM() ->
    [genitive] ещё { $count ->
        [one] { $count } агента
        [few] { $count } агентов
       *[other] { $count } агентов
    }
   *[other] ещё { $count ->
        [one] { $count } агент
        [few] { $count } агента
       *[other] { $count } агентов
    }
}
comparison_access_widens = Доступ расширяется.
comparison_main_conversation = { FORM() ->
    [genitive] основного диалога
   *[other] основной диалог
}
comparison_access_changes = Для { FORM($whom, "genitive") } меняется доступ.
comparison_tools_change = Для { FORM($whom, "genitive") } меняются инструменты.
comparison_fields_change = Для { FORM($whom, "genitive") } { $count ->
    [1] меняется
   *[other] меняются
} { $fields }.
comparison_fields_and_tools_change = Для { FORM($whom, "genitive") } меняются { $fields }, а также инструменты.
comparison_kind_appears = появляется
comparison_kind_vanishes = исчезает
comparison_kind_changes_hands = меняет определение
comparison_kind_changes = меняется
comparison_direction_widens = расширяется
comparison_direction_narrows = сужается
