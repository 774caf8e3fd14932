long_description_cost = это описание добавляет к каждому запросу основного диалога около { $tokens ->
    [one] { $tokens } токена
    [few] { $tokens } токенов
   *[other] { $tokens } токенов
}
