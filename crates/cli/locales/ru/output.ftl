output_error = ошибка:
