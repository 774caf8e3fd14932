placing_built_in_not_moved = встроенного агента нельзя переместить
placing_in_flag_already = он уже в `--agents`
placing_fields_unreadable =
    Claude Code не может прочитать поля этого файла, поэтому исправьте его перед переводом в JSON
placing_namesake_in_file = `{ $file }` уже определяет `{ $name }`
placing_built_in_not_removed = встроенный агент — часть Claude Code
placing_scope_without_files = в этой области не бывает файлов
placing_namesake_in_flag = `--agents` уже определяет `{ $name }`
placing_flag_not_an_object = в `--agents` не объект JSON, поэтому сначала исправьте это
