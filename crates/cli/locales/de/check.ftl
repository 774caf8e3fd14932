check_unsafe_fixes_alone = `--unsafe-fixes` braucht `--fix` oder `--diff`
check_fails_for_widening = { $count } { $count ->
    [one] Warnung erweitert
   *[other] Warnungen erweitern
} den Zugriff, daher schlägt die Prüfung fehl.
