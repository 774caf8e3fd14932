workspace_malformed = это не рабочее пространство: { $cause }
workspace_newer_version =
    у этого рабочего пространства формат версии { $version }, для которого нужен более новый whichagent
workspace_bad_path = путь `{ $path }` недопустим: он должен быть относительным, без пустых частей, `.` и `..`
workspace_file_too_large = `{ $file }` превышает лимит в { $limit } МиБ на файл
workspace_too_many_files = превышен лимит числа файлов в рабочем пространстве ({ $limit })
workspace_cwd_too_long = путь к рабочей папке превышает лимит в { $limit ->
    [one] { $limit } байт
    [few] { $limit } байта
   *[other] { $limit } байт
}
workspace_too_large = превышен лимит в { $limit } МиБ на рабочее пространство
