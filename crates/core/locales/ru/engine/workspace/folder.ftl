folder_opened = { FORM() ->
    [genitive] вашей папки
    [prepositional] вашей папке
    [accusative] вашу папку
   *[other] ваша папка
} `{ $name }`
folder_loose = { FORM() ->
    [genitive] папки
    [prepositional] папке
    [accusative] папку
   *[other] папка
} с вашими исходными файлами
folder_project = { FORM() ->
    [genitive] корня
    [prepositional] корне
   *[other] корень
} вашего репозитория
folder_home = { FORM() ->
    [genitive] вашей домашней папки
    [prepositional] вашей домашней папке
    [accusative] вашу домашнюю папку
   *[other] ваша домашняя папка
}
folder_managed = { FORM() ->
    [genitive] папки
    [prepositional] папке
    [accusative] папку
   *[other] папка
} ваших управляемых настроек
folder_other = { FORM() ->
    [genitive] отдельной папки
    [prepositional] отдельной папке
    [accusative] отдельную папку
   *[other] отдельная папка
} для `{ $name }`
