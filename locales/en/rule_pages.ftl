rule_pages_title = Rules
rule_pages_errors = Errors
rule_pages_errors_meaning = Claude Code skips the file, can never launch it, or refuses to start.
rule_pages_warnings = Warnings
rule_pages_warnings_meaning = It runs, but not as written.
rule_pages_hints = Hints
rule_pages_hints_meaning = It does what its author meant. These are advice.
rule_pages_search = Search the rules
rule_pages_found = { $count ->
    [0] No rule has these words.
    [one] { $count } rule
   *[other] { $count } rules
}
rule_pages_all = All rules
rule_pages_see_also = See also { $link }.
rule_pages_unknown = There is no rule `{ $id }`.
rule_pages_recorded = Recorded from the real program
rule_pages_from_manual = From the manual, not recorded
rule_pages_advice = Our advice
rule_pages_depends_on_release = This depends on the release of Claude Code.
rule_pages_example = Example
rule_pages_example_bad = With the fault
rule_pages_example_good = Mended
rule_pages_loading = Loading…
rule_pages_not_fetched = The explanation is in `{ $file }`, which could not be read: { $cause }.
rule_pages_other_file = the server sent something else
# A heading that quotes what is often said.
rule_pages_claim = “{ $claim }”
