fixes_unsafe = { $title } (unsicher: Ergebnis prüfen)
fixes_all = Alle sicheren Korrekturen von whichagent anwenden
