check_unsafe_fixes_alone = `--unsafe-fixes` needs `--fix` or `--diff`
check_fails_for_widening = { $count ->
    [one] { $count } warning widens
   *[other] { $count } warnings widen
} access, so the check fails.
