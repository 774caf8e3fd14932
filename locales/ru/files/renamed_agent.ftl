files_references_broken = Теперь агента зовут `{ $new }`, и это ломает { $count ->
    [one] { $count } ссылку
    [few] { $count } ссылки
   *[other] { $count } ссылок
} на `{ $old }`.
files_references_changed = { $references ->
    [one] { $references } ссылка заменена
    [few] { $references } ссылки заменены
   *[other] { $references } ссылок заменено
} на `{ $new }` в { $files ->
    [one] { $files } файле
    [few] { $files } файлах
   *[other] { $files } файлах
}.
files_no_references_left = на `{ $old }` больше ничто не ссылается
files_update_references = Обновить ссылки
