assist_with_assumptions =
    { $answer }

    Angenommen: { $assumed }
