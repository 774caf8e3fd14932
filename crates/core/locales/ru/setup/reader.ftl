reader_broken_link = это ссылка в никуда
reader_path_not_utf8 = путь — некорректный UTF-8, поэтому Claude Code тоже не загружает этот файл
