github_more = GitHub shows { $shown } annotations of each level, so { $more ->
    [one] { $more } more is
   *[other] { $more } more are
} only in this log.
