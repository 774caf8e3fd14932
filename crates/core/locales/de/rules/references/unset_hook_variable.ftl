unset_hook_variable_summary = Ein Hook liest seine Eingabe aus einer Variablen, die Claude Code nie setzt.
unset_hook_variable_explanation =
    Ein Hook erhält den Namen des Tools, dessen Eingabe und alles Weitere als ein JSON-Objekt auf der Standardeingabe.
    Variablen wie `TOOL_INPUT`, `CLAUDE_TOOL_NAME` und `CLAUDE_FILE_PATHS` gibt es nicht, sie sind also leer. Ein
    Schutz-Hook, der darin etwas sucht, findet nichts und lässt das Tool laufen.
unset_hook_variable_in_command = Claude Code setzt { $name } nie, daher { $blocks ->
    [true] sieht dieser Schutz-Hook die Eingabe nie und blockiert damit nichts
   *[false] erhält dieser Hook daraus keinen Wert
}
unset_hook_variable_in_script = das Skript dieses Hooks liest { $name }, was Claude Code nie setzt, daher { $blocks ->
    [true] sieht der Schutz-Hook die Eingabe nie und blockiert damit nichts
   *[false] erhält es daraus keinen Wert
}
unset_hook_variable_help =
    ein Hook erhält seine Eingabe als JSON auf der Standardeingabe: Lesen Sie sie mit einem Befehl wie
    `jq -r .{ $field }`
unset_hook_variable_read_here = hier liest das Skript sie
