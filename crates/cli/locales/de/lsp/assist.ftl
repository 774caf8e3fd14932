assist_with_assumptions =
    { $answer }

    Angenommen: { $assumed }
assist_about_agent =
    { $verdict }

    Ein einfacher Aufruf startet ihn auf { $model }, { $count ->
        [0] ohne Tools
       *[other] mit { $tools }
    }.
