editor_label = Текст файла { $name }
editor_placeholder = Вставьте сюда агента или начните с ---
editor_completions = Варианты дополнения
editor_control_character = Управляющий символ
editor_selection_deleted = Выделенное удалено
editor_note = ⓘ примечание
editor_show_secret = •••••••• Показать
editor_show_secret_about = Показать скрытое: похоже, это { $kind }
editor_problem_with_help =
    { $message }

    { $help }
