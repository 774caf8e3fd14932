## Each completes "it is not …".

strict_any_text = a string
strict_filled_text = a string with something in it
strict_model_name = a model's name
strict_texts = an array of strings
strict_choice = exactly one of { $names }
strict_integer_from = an integer of at least { $least }
strict_boolean = `true` or `false`
strict_hooks = a well-formed map of events
strict_servers = an array of names, or of objects with a `command` or a `url`
