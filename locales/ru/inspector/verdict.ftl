verdict_more_warnings = У него ещё { $count ->
    [one] { $count } предупреждение
    [few] { $count } предупреждения
   *[other] { $count } предупреждений
}.
verdict_lead = { $headline }.
verdict_open_file = Ошибка в { $is_session ->
    [true] сеансе
   *[false] открытом файле
}
verdict_unsure = Под вопросом
verdict_may_differ = { $count ->
    [one] { $count } ответ может
    [few] { $count } ответа могут
   *[other] { $count } ответов могут
} отличаться в { $release }
