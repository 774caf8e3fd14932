editor_label = Текст файла { $name }
