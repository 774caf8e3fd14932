## Each completes "because …".

agents_flag_path_in_terminal = `--agents` takes a file's path only with `-p`
agents_flag_no_such_file = `--agents` is neither JSON nor an existing file
agents_flag_not_json = `--agents` is not strict JSON: { $error }
agents_flag_not_an_object = `--agents` is { $kind }, not an object of name → definition
agents_flag_name_starts_with_dash = the name `{ $name }` starts with `-`
agents_flag_definition_not_an_object = `{ $key }` is { $kind }, but each key of `--agents` names an agent and holds an
    object
agents_flag_missing = `{ $name }` has no `{ $key }`
agents_flag_wrong_value = the `{ $key }` of `{ $name }` is not { $wanted }
