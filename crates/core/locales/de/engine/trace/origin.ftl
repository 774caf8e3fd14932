origin_setting = { FORM() ->
    [genitive] der
    [dative] der
   *[other] die
} Einstellung `{ $key }`
