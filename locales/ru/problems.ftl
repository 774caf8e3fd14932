problems_title = Проблемы
problems_here = Здесь
problems_all = Все
problems_counts = здесь { $here }, всего { $all }
problems_none = Проблем нет.
problems_none_here = Здесь чисто.
problems_fix_safe = Автоисправление
problems_fix_safe_matching = Автоисправление найденного
problems_show_more = Показать ещё (осталось { $count })
problems_errors = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
   *[other] { $count } ошибок
}
problems_warnings = { $count ->
    [one] { $count } предупреждение
    [few] { $count } предупреждения
   *[other] { $count } предупреждений
}
problems_widens_access = расширяет доступ
problems_in_session = Сеанс
problems_line = строка { $line }
problems_fix_button = { CAPITAL($title) }
problems_preview = Просмотр
problems_review_first = Сначала посмотреть
problems_fix_group = { $count ->
    [1] Исправить…
   *[other] Исправить { $count }…
}
problems_filter = Фильтр проблем
problems_filter_placeholder = Файл, правило, важность…
problems_no_match = Подходящих проблем нет.
problems_fix_outdated = файл изменился с тех пор, как было предложено это исправление
problems_fixed_one = Исправлено. { $fix }
problems_fix_every = Исправить все { $rule }
problems_fix_all_safe_title = Применить все безопасные исправления
problems_in_files = { $problems ->
    [one] { $problems } проблема
    [few] { $problems } проблемы
   *[other] { $problems } проблем
} в { $files ->
    [one] { $files } файле
    [few] { $files } файлах
   *[other] { $files } файлах
}
problems_fixed_several = Исправлено: { $summary }.
problems_will_mend = Будет исправлено: { $summary }. { $caution }
problems_none_risky = Безопасное исправление не может расширить доступ агента.
problems_some_risky = Сначала прочитайте изменения: { $count ->
    [one] { $count } из этих исправлений может расширить доступ или основано
    [few] { $count } из этих исправлений могут расширить доступ или основаны
   *[other] { $count } из этих исправлений могут расширить доступ или основаны
} на догадке.
problems_apply = Применить
