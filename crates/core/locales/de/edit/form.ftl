form_bad_variable = schreiben Sie eine Variable als `NAME=value`, mit nur Buchstaben, Ziffern und `_` im Namen
form_two_variables =
    `{ $first }` und `{ $second }` sind zwei Variablen; fügen Sie sie einzeln hinzu oder setzen Sie den Wert in
    Anführungszeichen, falls es nur eine ist
form_server_without_name = schreiben Sie zuerst den Namen des Servers, wie in `github=get_issue`
form_server_with_prefix = Claude Code ergänzt `mcp__` selbst; schreiben Sie nur `{ $server }`
form_tool_for_server = `{ $name }` ist der volle Name eines Tools; schreiben Sie ihn als `{ $server }={ $tool }`
form_full_tool_name = `{ $name }` ist der volle Name eines Tools; schreiben Sie nur `{ $tool }`
form_bad_folder =
    der Arbeitsordner ist ein Pfad in diesem Workspace, etwa `project` oder `project/web`, und keiner auf Ihrer
    Festplatte
form_empty_folder = Keine Datei dieses Workspace liegt in { $folder }. Prüfen Sie die Schreibweise.
form_folder_outside_project =
    Keine Datei dieses Workspace liegt in `{ $folder }`, und der Ordner liegt außerhalb des Projekts. Dessen Agenten
    werden daher nicht gelesen. Für einen Ordner des Projekts schreiben Sie `project/{ $folder }`.
form_joined_flags = whichagent liest keine zusammengezogenen Flags wie `{ $flag }`. Schreiben Sie `{ $apart }`.
form_unknown_flag = `{ $flag }` ist kein Flag, das whichagent kennt.
form_variable_among_flags = `{ $name }=…` wird hier als Prompt gelesen. Tragen Sie es unter „Variablen“ ein.
