assist_with_assumptions =
    { $answer }

    假定：{ $assumed }
