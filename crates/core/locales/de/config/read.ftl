config_not_toml = sie ist kein gültiges TOML: { $error }
config_ignore_without_rule = ein `[[ignore]]` hat kein `rule`
config_not_text = `{ $key }` muss Text in Anführungszeichen sein
config_not_texts = `{ $key }` muss eine Liste von Texten sein, etwa `["a", "b"]`
config_not_tables = `{ $key }` muss eine Liste von Tabellen sein, jede unter einer Zeile `[[{ $key }]]`
config_unknown_key = dieser Schlüssel ist keiner von { $known }
config_misspelt_key = dieser Schlüssel muss `{ $meant }` heißen
