alias_behind_gateway_summary = Псевдоним отправляет идентификатор модели Claude в шлюз, у которого свои модели.
alias_behind_gateway_explanation =
    `ANTHROPIC_MODEL` выбирает только модель основного диалога. Псевдоним вроде `opus` по-прежнему обозначает модель
    Claude, и её идентификатор уходит по адресу из `ANTHROPIC_BASE_URL`. Если шлюз не знает этого идентификатора, агент
    завершается с ошибкой. У каждого псевдонима есть переменная, например `ANTHROPIC_DEFAULT_OPUS_MODEL`, которая
    задаёт, что отправлять вместо него.
alias_behind_gateway_sends =
    { $alias } отправляет в ваш шлюз идентификатор Claude { $id }, так как переменная `{ $variable }` не задана
alias_behind_gateway_help = задайте в `{ $variable }` модель шлюза или напишите здесь `inherit`
