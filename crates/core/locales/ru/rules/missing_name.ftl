missing_name_summary = У агента нет поля `name`.
missing_name_explanation =
    Claude Code пропускает файл без поля `name`. Имя файла заменяет его только в плагине. `claude plugin validate` об
    этом не сообщает.
missing_name_key_help = ключ должен называться в точности `name`, а не { $key }
missing_name_help = добавьте { $line }; имя самого файла не используется
missing_name_use_file_name = Назвать по имени файла
