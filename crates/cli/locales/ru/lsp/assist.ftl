assist_with_assumptions =
    { $answer }

    Допущения: { $assumed }
