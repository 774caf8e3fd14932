problems_title = Problems
# The tab for the problems of the open document.
problems_here = Here
problems_all = All
# Beside the folded list: how many problems the open file has, and the whole workspace.
problems_counts = { $here } here, { $all } in all
problems_none = No problems.
problems_none_here = No problems here.
problems_fix_safe = Fix all safe
problems_fix_safe_matching = Fix all safe that match
problems_show_more = Show more of the other { $count }
problems_errors = { $count } { $count ->
    [one] error
   *[other] errors
}
problems_warnings = { $count } { $count ->
    [one] warning
   *[other] warnings
}
problems_widens_access = widens access
# Where a problem is, if in the Session form.
problems_in_session = Session
problems_line = line { $line }
# $title is a clause that says what the fix does.
problems_fix_button = { CAPITAL($title) }
problems_preview = Preview
problems_review_first = Review first
problems_fix_group = { $count ->
    [1] Fix it…
   *[other] Fix { $count }…
}
problems_filter = Filter problems
problems_filter_placeholder = Filter by file, rule, severity or wording
problems_no_match = No problem matches.
# Completes "Nothing was changed: …".
problems_fix_outdated = the file has been edited since that fix was offered
# $fix is a sentence that says what the fix did.
problems_fixed_one = Fixed. { $fix }
# $rule is a rule's id.
problems_fix_every = Fix every { $rule }
problems_fix_all_safe_title = Fix all that is safe
# The $summary of the next two entries.
problems_in_files = { $problems } { $problems ->
    [one] problem
   *[other] problems
} in { $files } { $files ->
    [one] file
   *[other] files
}
problems_fixed_several = Fixed { $summary }.
# $caution is one of the next two entries.
problems_will_mend = This mends { $summary }. { $caution }
problems_none_risky = No safe fix can widen an agent's access.
problems_some_risky = Read the changes first: { $count } of these fixes may widen access or guess what was meant.
problems_apply = Apply
