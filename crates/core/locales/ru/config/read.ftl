config_not_toml = это некорректный TOML: { $error }
config_ignore_without_rule = в одном из `[[ignore]]` нет `rule`
config_not_text = значение `{ $key }` должно быть текстом в кавычках
config_not_texts = значение `{ $key }` должно быть списком строк, например `["a", "b"]`
config_not_tables = значение `{ $key }` должно быть списком таблиц, каждая под строкой `[[{ $key }]]`
config_unknown_key = этого ключа нет среди допустимых: { $known }
config_misspelt_key = этот ключ пишется как `{ $meant }`
