config_not_toml = 它不是有效的 TOML：{ $error }
config_ignore_without_rule = 有一个 `[[ignore]]` 缺少 `rule`
config_not_text = `{ $key }` 必须是带引号的文本
config_not_texts = `{ $key }` 必须是文本列表，如 `["a", "b"]`
config_not_tables = `{ $key }` 必须是表的列表，每个表以一行 `[[{ $key }]]` 开头
config_unknown_key = 此键不是 { $known } 中的任何一个
config_misspelt_key = 此键应写作 `{ $meant }`
