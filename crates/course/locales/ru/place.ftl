place_unknown = `{ $given }` — { $kind ->
    [key] неизвестный ключ
    [platform] неизвестная платформа
    [session_fact] неизвестный факт о сеансе (`agent` не указан)
    [agent_fact] неизвестный факт об агенте
   *[value] неизвестное значение
}; допустимые варианты: { $known }
place_missing = не хватает `{ $key }`
place_too_many_items = превышен лимит числа элементов в списке ({ $limit })
place_text_too_long = превышен лимит числа байтов в тексте ({ $limit })
place_newer_version = для формата версии { $version } нужен более новый whichagent
place_not_a_map = здесь должны быть ключи со значениями
place_not_a_list = здесь должен быть список
place_blank = здесь пусто, а должен быть текст
place_not_text =
    здесь должен быть текст; возьмите его в кавычки, если он содержит `: ` или начинается с `[` или `{"{"}`
place_not_a_number = здесь должно быть целое число
place_no_version = не хватает `version: 1`
place_version_zero = здесь должно быть 1
