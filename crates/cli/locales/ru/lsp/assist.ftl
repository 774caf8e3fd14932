assist_with_assumptions =
    { $answer }

    Допущения: { $assumed }
assist_about_agent =
    { $verdict }

    При обычном вызове он работает на { $model } { $count ->
        [0] без инструментов
       *[other] и получает { $tools }
    }.
