assist_with_assumptions =
    { $answer }

    假定：{ $assumed }
assist_about_agent =
    { $verdict }

    普通调用时，它使用 { $model }，{ $count ->
        [0] 没有任何工具
       *[other] 工具为 { $tools }
    }。
