verdict_more_warnings = It has { $count } more { $count ->
    [one] warning
   *[other] warnings
}.
# $headline is such as "Runs as written".
verdict_lead = { $headline }.
verdict_open_file = { $is_session ->
    [true] The session has a mistake
   *[false] The open file has a mistake
}
verdict_unsure = Unsure
verdict_may_differ = { $count } { $count ->
    [one] answer
   *[other] answers
} may differ on { $release }
