origin_field = { FORM() ->
    [genitive] поля
   *[other] поле
} `{ $name }`
origin_setting = { FORM() ->
    [genitive] настройки
   *[other] настройка
} `{ $key }`
origin_call = { FORM() ->
    [genitive] вызова
   *[other] вызов
}
origin_session = { FORM() ->
    [genitive] сеанса
   *[other] сеанс
} ({ $origin })
origin_parent = { FORM() ->
    [genitive] вызывающего агента
   *[other] вызывающий агент
} `{ $name }`
origin_built_in = { FORM() ->
    [genitive] встроенного определения
   *[other] встроенное определение
}
origin_adjusted = { FORM($asked) } ({ $step })
adjustment_alias_moved = что обозначает `{ $alias }`, задаёт { $variable }
adjustment_narrowed = { $setting } сужает выбор до новейшей разрешённой модели
adjustment_default_moved = насколько позволяет { $setting }
adjustment_overridden = под идентификатором, который задаёт { $setting }
adjustment_plan_mode = в режиме планирования `{ $asked }` работает как `{ $sent }`
adjustment_callers_version = `{ $alias }` здесь означает версию вызывающего
adjustment_retired = снятый с поддержки идентификатор работает как `{ $alias }`
adjustment_explore_limit = но не выше Opus
fallback_plain = { FORM() ->
    [genitive] значения
   *[other] значение
} по умолчанию
fallback_starting_model = { FORM() ->
    [genitive] модели
   *[other] модель
} по умолчанию
fallback_teammate = { FORM() ->
    [genitive] правила
   *[other] правило
} для участников команды
fallback_teammate_waits = { FORM() ->
    [genitive] правила
   *[other] правило
} для субагентов участника команды
fallback_models_effort = { FORM() ->
    [genitive] значения
   *[other] значение
} по умолчанию для модели
fallback_models_effort_limit = { FORM() ->
    [genitive] предела
   *[other] предел
} модели
fallback_terminal_mode = { FORM() ->
    [genitive] значения
   *[other] значение
} по умолчанию в терминале
fallback_print_mode = { FORM() ->
    [genitive] значения
   *[other] значение
} по умолчанию в этой версии при `-p`
fallback_nested_call_waits = { FORM() ->
    [genitive] значения
   *[other] значение
} по умолчанию для вложенного вызова при `-p`
fallback_outside_git = { FORM() ->
    [genitive] рабочей папки
   *[other] рабочая папка
} вне git
fallback_researcher_name = { FORM() ->
    [genitive] его имени
   *[other] его имя
} (агенты с именами Explore и Plan этого не получают)
fallback_windows = { FORM() ->
    [genitive] значения
   *[other] значение
} по умолчанию в Windows
