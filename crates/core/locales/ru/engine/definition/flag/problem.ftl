agents_flag_path_in_terminal = `--agents` принимает путь к файлу только с `-p`
agents_flag_no_such_file = `--agents` — не JSON и не существующий файл
agents_flag_not_json = `--agents` — не строгий JSON: { $error }
agents_flag_not_an_object = `--agents` — { $kind }, а не объект вида имя → определение
agents_flag_name_starts_with_dash = имя `{ $name }` начинается с `-`
agents_flag_definition_not_an_object =
    `{ $key }` — { $kind }, а каждый ключ `--agents` должен называть агента и содержать объект
agents_flag_missing = у `{ $name }` нет `{ $key }`
agents_flag_wrong_value = `{ $key }` у `{ $name }` — не { $wanted }
