replaces_built_in_summary = Ein Agent trägt den Namen eines integrierten und ersetzt ihn vollständig.
replaces_built_in_explanation =
    Vom integrierten Agenten bleibt nichts: weder sein Prompt noch seine Beschränkungen. Ein eigener `Explore` oder
    `Plan` ohne Liste `tools` kann Dateien schreiben und andere Agenten starten, was der integrierte nicht kann.
replaces_built_in_replaces = dies ersetzt den integrierten `{ $name }` samt Prompt und Beschränkungen
replaces_built_in_gains_tools = dies ersetzt den integrierten `{ $name }` samt Beschränkungen, daher hat er { $tools }
replaces_built_in_list_tools = geben Sie ihm eine Liste `tools`, etwa `Read, Grep, Glob`
replaces_built_in_fix_only_readers = Nur lesende Tools geben
