report_not_needed = этот файл не настраивает агентов
report_private = учётные данные и стенограммы никогда не читаются
report_not_an_agent = в нём нет ни одного поля агента
report_elsewhere = файл похож на агента, но лежит не в той папке, откуда Claude Code загружает агентов
report_not_opened = это папка с пакетами, результатами сборки или файлами другой программы
report_too_many_documents = файлов Markdown слишком много; чтобы проверить этот, перетащите его папку отдельно
report_declined = вы решили это не брать
report_bad_path = путь выходит за пределы своей папки
report_unreadable = не удалось прочитать: { $cause }
report_too_large = превышен лимит в { $mebibytes } МиБ на файл
report_exists = под именем `{ $path }` уже взят другой файл
report_agent_files = { $count ->
    [one] { $count } файл агента
    [few] { $count } файла агентов
   *[other] { $count } файлов агентов
}
report_settings_files = { $count ->
    [one] { $count } файл
    [few] { $count } файла
   *[other] { $count } файлов
} настроек
report_manifests = { $count ->
    [one] { $count } манифест
    [few] { $count } манифеста
   *[other] { $count } манифестов
}
report_instruction_files = { $count ->
    [one] { $count } файл
    [few] { $count } файла
   *[other] { $count } файлов
} инструкций
report_hook_files = { $count ->
    [one] { $count } файл
    [few] { $count } файла
   *[other] { $count } файлов
} хуков
report_server_names = { $count ->
    [one] { $count } имя MCP-сервера
    [few] { $count } имени MCP-серверов
   *[other] { $count } имён MCP-серверов
}
report_skills = { $count ->
    [one] { $count } навык или команда
    [few] { $count } навыка или команды
   *[other] { $count } навыков и команд
}
report_found_nothing = Не найдено ни файлов агентов, ни настроек, ни плагинов.
report_took = Взято: { $contents }.
report_left_out = Не взято: { $count ->
    [one] { $count } файл или папка
    [few] { $count } файла или папки
   *[other] { $count } файлов и папок
}.
