check_text_hints_of_rule = { $count } { $rule }
check_text_more_hints = Weitere Hinweise, die `--format concise` auflistet: { $hints }.
check_text_note = Notiz
check_text_help = Hilfe
check_text_fix = Korrektur
check_text_unsafe_fix = unsichere Korrektur
check_text_widens = das erweitert, was der Agent tun kann
check_text_errors = { $count } { $count ->
    [one] Fehler
   *[other] Fehler
}
check_text_warnings = { $count } { $count ->
    [one] Warnung
   *[other] Warnungen
}
check_text_hints = { $count } { $count ->
    [one] Hinweis
   *[other] Hinweise
}
check_text_no_problems = keine Probleme
check_text_checked = { $files } { $files ->
    [one] Datei
   *[other] Dateien
} geprüft: { $found }.
check_text_checked_for_release = { $files } { $files ->
    [one] Datei
   *[other] Dateien
} für Claude Code { $release } geprüft: { $found }.
check_text_safe_fixes = `--fix` behebt { $safe }; `--diff` zeigt, wie.
check_text_unsafe_fixes = `--fix --unsafe-fixes` behebt { $other }; `--diff --unsafe-fixes` zeigt, wie.
check_text_both_fixes = `--fix` behebt { $safe }, mit `--unsafe-fixes` { $other } mehr; `--diff` zeigt, wie.
