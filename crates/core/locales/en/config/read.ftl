config_not_toml = it is not valid TOML: { $error }
config_ignore_without_rule = an `[[ignore]]` has no `rule`
config_not_text = `{ $key }` must be text in quotes
config_not_texts = `{ $key }` must be a list of texts, such as `["a", "b"]`
config_not_tables = `{ $key }` must be a list of tables, each under a line `[[{ $key }]]`
config_unknown_key = this key is none of { $known }
config_misspelt_key = this key must be spelt `{ $meant }`
