stored_record_damaged = запись о происхождении файла повреждена
