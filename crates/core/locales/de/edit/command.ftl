command_agents_left_out = Das eigene `--agents` der Sitzung fehlt, da es kein JSON-Objekt enthält.
command_replaces_namesake = Diese Datei tritt an die Stelle von `{ $name }` in `--agents`.
command_misnamed_variables = Hier fehlt, was keine Shell als Variablennamen annimmt: { $names }.
command_shell_fills_in = Ihre Shell setzt { $words } ein.
command_shell_runs = Ihre Shell führt außerdem { $commands } aus, um einen Wert einzusetzen. Lesen Sie das zuerst.
command_powershell_does_not_fill_in = PowerShell setzt { $words } nicht ein. Schreiben Sie dort den Wert hin.
command_change_paths = Passen Sie { $paths } an den Ort auf Ihrer Festplatte an.
command_only_flags =
    hierher gehören nur Flags und ein Prompt; setzen Sie `|`, `<` oder `>` als Text in Anführungszeichen
