importing_unlisted =
    браузер не смог прочитать содержимое папки; выберите «Добавить», затем «Открыть папку» или перетащите zip
importing_drop = Перетащите файлы агентов, папку или zip
importing_stays_local = Они читаются в вашем браузере и никуда не отправляются.
importing_progress = Ход чтения
importing_found = { $count ->
    [one] Найден { $count } файл
    [few] Найдено { $count } файла
   *[other] Найдено { $count } файлов
}…
importing_reading = Чтение { $count ->
    [one] { $count } файла
    [few] { $count } файлов
   *[other] { $count } файлов
}…
importing_checking = Проверяем файлы…
importing_refused = Ничего не добавлено: { $cause }.
importing_disk_unchanged = На диске ничего не изменилось.
importing_refreshed = Рабочее пространство обновлено: на диске { $count ->
    [one] изменился { $count } файл
    [few] изменились { $count } файла
   *[other] изменилось { $count } файлов
}.
