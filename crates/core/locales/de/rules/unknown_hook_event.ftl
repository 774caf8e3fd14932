unknown_hook_event_summary = Ein Schlüssel unter `hooks` ist kein Ereignis, daher laufen seine Hooks nie.
unknown_hook_event_explanation =
    Claude Code ignoriert ein unbekanntes Ereignis, und die Großschreibung zählt. Ein Hook unter `preToolUse` läuft nie
    und blockiert daher nichts.
unknown_hook_event_never_runs = diese Hooks laufen nie, weil { $key } kein Ereignis ist
unknown_hook_event_usual = die üblichen Ereignisse sind `PreToolUse`, `PostToolUse` und `Stop`
