caveat_module =
    Das Modul eines Plugins kann beliebigen Code ausführen und jede Nutzung erlauben oder blockieren, auch gegen eine
    deny-Regel.
caveat_unmodelled = whichagent weiß nicht, was { $name } bewirkt, und es könnte diese Antwort ändern.
caveat_own_skill = Der Agent kann den Skill { $skill } laden, der dann { $rule } erlaubt.
caveat_callers_skill =
    Der Skill { $skill } erlaubt { $rule } für den Rest der Runde, in der er geladen wird, auch für die dann
    aufgerufenen Agenten.
caveat_skills_hook =
    Der Skill { $skill } fügt { FORM($hook, "accusative") } hinzu, sobald die Hauptkonversation ihn geladen hat.
caveat_session_hook =
    Der Agent löst { FORM($hook, "accusative") } aus. Dieser führt Code aus, den whichagent nicht liest.
caveat_own_command =
    Der Agent führt { $command } von selbst aus, in einem Hook oder einem vorab geladenen Skill, und braucht dafür kein
    Tool.
caveat_teammate =
    Agent-Teams sind an. Wird er als Teammate aufgerufen, werden seine Felder `hooks` und `permissionMode` ignoriert.
caveat_mcp_tools = Die Dateien verraten nicht, was seine MCP-Tools tun.
caveat_ignored_rule = Claude Code ignoriert eine fehlerhafte Einstellungsdatei, daher zählt { $rule } darin nicht.
caveat_ignored_key = Claude Code ignoriert eine fehlerhafte Einstellungsdatei, daher zählt `{ $key }` darin nicht.
caveat_label_module = ein Modul entscheidet
caveat_label_unmodelled = { $name } ist unbekannt
caveat_label_skill = Skill kann mehr erlauben
caveat_label_hook = ein Hook führt Code aus
caveat_label_own_command = führt selbst Befehl aus
caveat_label_teammate = als Teammate anders
caveat_label_mcp_tools = evtl. über MCP
caveat_label_ignored_file = Einstellungen ignoriert
