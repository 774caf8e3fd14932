playground_files = Файлы
playground_editor = Редактор
playground_result = Результат
playground_overview = Обзор
playground_pane = Панель
playground_no_files = Файлов нет.
playground_new_agent = Создать агента
playground_copy_refused = Браузер не разрешил копирование. Выделите текст и скопируйте его вручную.
