origin_setting = { FORM() ->
    [genitive] настройки
    [dative] настройке
    [accusative] настройку
    [instrumental] настройкой
    [prepositional] настройке
   *[other] настройка
} `{ $key }`
