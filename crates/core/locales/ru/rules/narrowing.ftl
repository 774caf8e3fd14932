narrowing_title = Записать эту строку `tools`
