placing_built_in_not_moved = ein integrierter Agent lässt sich nicht verschieben
placing_in_flag_already = er steht schon in `--agents`
placing_fields_unreadable = Claude Code kann die Felder dieser Datei nicht lesen; korrigieren Sie sie, bevor daraus JSON wird
placing_namesake_in_file = `{ $file }` definiert schon `{ $name }`
placing_built_in_not_removed = ein integrierter Agent ist Teil von Claude Code
placing_scope_without_files = dieser Bereich enthält keine Dateien
placing_namesake_in_flag = `--agents` definiert schon `{ $name }`
placing_flag_not_an_object = `--agents` enthält kein JSON-Objekt; korrigieren Sie das zuerst
