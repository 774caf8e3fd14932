agents_flag_path_in_terminal = 只有配合 `-p`，`--agents` 才接受文件路径
agents_flag_no_such_file = `--agents` 既不是 JSON，也不是已存在的文件
agents_flag_not_json = `--agents` 不是严格的 JSON：{ $error }
agents_flag_not_an_object = `--agents` 是{ $kind }，而不是“名称 → 定义”形式的对象
agents_flag_name_starts_with_dash = 名称 `{ $name }` 以 `-` 开头
agents_flag_definition_not_an_object = `{ $key }` 是{ $kind }，但 `--agents` 的每个键都是代理名称，其值应为对象
agents_flag_missing = `{ $name }` 缺少 `{ $key }`
agents_flag_wrong_value = `{ $name }` 的 `{ $key }` 不是{ $wanted }
