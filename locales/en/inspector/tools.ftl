# A screen reader says it before a tool that is struck through.
tools_without = without
tools_none = No tools.
tools_granted = { $count } { $count ->
    [one] tool
   *[other] tools
}
# Follows the number of tools.
tools_inherited = inherited from the session
tools_fewer_in_background = It runs in the background. In the foreground it would have { $count } more { $count ->
    [one] tool
   *[other] tools
}:
tools_more_in_foreground = It runs in the foreground, so it has { $count } more { $count ->
    [one] tool
   *[other] tools
} than in the background:
