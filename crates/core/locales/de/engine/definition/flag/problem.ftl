agents_flag_path_in_terminal = `--agents` nimmt einen Dateipfad nur mit `-p` an
agents_flag_no_such_file = `--agents` ist weder JSON noch eine vorhandene Datei
agents_flag_not_json = `--agents` ist kein striktes JSON: { $error }
agents_flag_not_an_object = `--agents` ist { $kind } und kein Objekt aus Name → Definition
agents_flag_name_starts_with_dash = der Name `{ $name }` beginnt mit `-`
agents_flag_definition_not_an_object =
    `{ $key }` ist { $kind }, aber jeder Schlüssel von `--agents` benennt einen Agenten und enthält ein Objekt
agents_flag_missing = bei `{ $name }` fehlt `{ $key }`
agents_flag_wrong_value = `{ $key }` von `{ $name }` müsste { $wanted } sein
