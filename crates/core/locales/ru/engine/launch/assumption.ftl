assumption_auto_mode =
    Запуски в режиме `auto` проверить не удалось. Мы предполагаем, что они идут так же, как в других режимах, и что
    `auto` переопределяет `permissionMode`, как сказано в руководстве.
assumption_provider =
    Этот сеанс использует { $provider }, а с ним проверок не было. Мы показываем модели, уровни усилий и инструменты
    Anthropic API. У этого провайдера идентификаторы выглядят иначе, псевдоним может обозначать более старую модель, а
    некоторых инструментов нет.
assumption_windows =
    В Windows проверок не было. Мы предполагаем, что установлен Git Bash и у сеанса есть и Bash, и PowerShell, как
    сказано в руководстве.
assumption_unknown_model = `{ $model }` нет в нашей таблице моделей. Примет ли эту модель API, не проверяется.
assumption_possibly_new_model =
    `{ $model }` нет в нашей таблице моделей. Возможно, она появилась в этой версии Claude Code.
assumption_unchecked_tools = Не проверено, так как инструменты сервера не указаны: { $tools }.
assumption_unchanged = { $names } { $count ->
    [1] не моделируется и может
   *[other] не моделируются и могут
} изменить { $answer }. Мы отвечаем так, будто этого нет.
assumption_brief_auto_mode = режим `auto` запускает агентов так, как сказано в руководстве
assumption_brief_provider = у { $provider } те же модели и инструменты, что у Anthropic API
assumption_brief_windows = установлен Git Bash
assumption_brief_model = API принимает `{ $model }`
assumption_brief_tools = сервер предоставляет { $tools }
assumption_brief_unchanged = { $names } ничего не { $count ->
    [1] меняет
   *[other] меняют
}
