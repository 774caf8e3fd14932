assist_with_assumptions =
    { $answer }

    Assumed: { $assumed }
