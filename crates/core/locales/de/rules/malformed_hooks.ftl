malformed_hooks_summary = `hooks` hat nicht die Form, die Claude Code braucht.
malformed_hooks_explanation =
    Unter `hooks` hat jedes Ereignis eine Liste. Jeder Eintrag darin hat optional einen `matcher` und eine eigene Liste
    namens `hooks`, und jeder Hook dort braucht einen `type`. Ist `hooks` etwas anderes als eine Map von Ereignissen,
    und sei es eine leere Liste, überspringt Claude Code die ganze Datei. Ebenso, wenn `PreToolUse` oder
    `PermissionRequest` die falsche Form hat. Bei jedem anderen Ereignis ignoriert es nur den fehlerhaften Hook, ohne
    etwas zu melden.

    Dieselbe Form gilt in Einstellungen, im Frontmatter eines Skills und in der `hooks.json` oder im Manifest eines
    Plugins. Dort kostet ein Fehler in einem Hook, der ein Tool blockieren kann, die Einstellungsdatei, alle Hooks des
    Skills oder das ganze Plugin.
malformed_hooks_never_run = diese Hooks laufen nie, denn { $problem }
malformed_hooks_one_never_runs = dieser Hook läuft nie, denn { $problem }; der Rest der Datei gilt weiter
malformed_hooks_none_runs = kein Hook dieser Datei läuft, denn { $problem }
malformed_hooks_not_json = kein Hook dieser Datei läuft, weil sie kein striktes JSON ist: { $error }
malformed_hooks_help =
    schreiben Sie jedes Ereignis als
    `PreToolUse: [{"{"} matcher: Bash, hooks: [{"{"} type: command, command: … {"}"}] {"}"}]`
malformed_hooks_empty_help = lassen Sie das Feld weg, wenn es keine Hooks gibt
malformed_hooks_remove = Entfernen
