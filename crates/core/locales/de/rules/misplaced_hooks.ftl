misplaced_hooks_summary =
    Ein Hook, der ein Tool blockieren kann, steht nicht unter `hooks`, daher wird die Datei übersprungen.
misplaced_hooks_explanation =
    Hooks für `PreToolUse` und `PermissionRequest` können ein Tool blockieren, und ohne sie führt Claude Code einen
    Agenten nicht aus. Es überspringt daher die ganze Datei, wenn einer dieser Schlüssel oder ein Eintrag mit `matcher`
    und `hooks` anderswo als direkt unter `hooks` steht. Meist fehlt den Zeilen eine Einrückungsebene.
misplaced_hooks_help = rücken Sie jedes Ereignis unter dem Schlüssel `hooks` ein
misplaced_hooks_indent = Unter `hooks` stellen
