files_rename_path = Путь
files_rename_folders =
    `project/` — репозиторий, `home/` — ваша домашняя папка, `managed/` — папка управляемых настроек.
