dead_matcher_summary = Der Matcher eines Hooks passt auf kein Tool und keinen Agenten, daher wird der Hook nie ausgelöst.
dead_matcher_explanation =
    Ein Matcher wird nur mit einem Namen verglichen: dem eines Tools oder, bei `SubagentStart` und `SubagentStop`, dem
    eines Agenten. Enthält er nur Buchstaben, Ziffern, `_`, `-` und Leerzeichen, mit `|` oder `,` zwischen den Namen,
    muss jeder Name exakt stimmen. Mit jedem anderen Zeichen ist er ein regulärer Ausdruck, der auf einen Teil des
    Namens passen darf.

    Ein Plugin-Agent heißt `plugin:name`, daher verfehlen ihn `critic` und `^critic$`, während `critic$` passt. Für alle
    Tools eines MCP-Servers schreiben Sie `mcp__server__.*`. Um einen Befehl oder Pfad zu prüfen, nennen Sie das Tool in
    `matcher` und schreiben eine Berechtigungsregel wie `Bash(git push *)` in das `if` des Hooks.
dead_matcher_write_name = schreiben Sie { $tool } als Matcher und eine etwaige Bedingung in das `if` des Hooks
dead_matcher_write_pattern = trennen Sie Namen mit `|` und schreiben Sie `.*` für beliebigen Text; ein Pfad gehört in `if`
