# $rule is a rule's id.
check_text_hints_of_rule = { $count } { $rule }
check_text_more_hints = More hints, which `--format concise` lists: { $hints }.
# This and the next three label the lines under an excerpt.
check_text_note = note
check_text_help = help
check_text_fix = fix
check_text_unsafe_fix = unsafe fix
check_text_widens = this widens what the agent can do
check_text_errors = { $count ->
    [one] { $count } error
   *[other] { $count } errors
}
check_text_warnings = { $count ->
    [one] { $count } warning
   *[other] { $count } warnings
}
check_text_hints = { $count ->
    [one] { $count } hint
   *[other] { $count } hints
}
check_text_no_problems = no problems
check_text_checked = Checked { $files ->
    [one] { $files } file
   *[other] { $files } files
}: { $found }.
check_text_checked_for_release = Checked { $files ->
    [one] { $files } file
   *[other] { $files } files
} for Claude Code { $release }: { $found }.
# $safe and $other count problems.
check_text_safe_fixes = `--fix` mends { $safe }; `--diff` shows how.
check_text_unsafe_fixes = `--fix --unsafe-fixes` mends { $other }; `--diff --unsafe-fixes` shows how.
check_text_both_fixes = `--fix` mends { $safe }, and { $other } more with `--unsafe-fixes`; `--diff` shows how.
