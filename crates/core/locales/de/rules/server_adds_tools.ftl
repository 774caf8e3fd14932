server_adds_tools_summary = `mcpServers` gibt dem Agenten alle Tools eines Servers, unabhängig von `tools` und deny-Regeln.
server_adds_tools_explanation =
    Ein Agent erhält jedes Tool eines Servers, der in seinem Feld `mcpServers` steht. Das gilt auch, wenn `tools` nur
    einige davon aufführt oder eine deny-Regel sie sperrt. Nur `disallowedTools` entzieht sie wieder.
server_adds_tools_despite_rule = dies gewährt jedes Tool von { $server }, egal was { $origin } sagt
server_adds_tools_despite_list = dies gewährt jedes Tool von { $server }, egal was `tools` sagt
server_adds_tools_disallow =
    nennen Sie die unerwünschten in `disallowedTools`; ein Server, den die Sitzung hat, braucht hier keinen Eintrag
server_adds_tools_idle_rule = diese Regel hält sie nicht auf
