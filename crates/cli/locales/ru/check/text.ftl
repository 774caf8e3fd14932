check_text_checked = { $files ->
    [one] Проверен { $files } файл
    [few] Проверено { $files } файла
   *[other] Проверено { $files } файлов
}: { $found }.
