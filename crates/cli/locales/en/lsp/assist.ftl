assist_with_assumptions =
    { $answer }

    Assumed: { $assumed }
assist_about_agent =
    { $verdict }

    A plain call runs it on { $model }, with { $count ->
        [0] no tools
       *[other] { $tools }
    }.
