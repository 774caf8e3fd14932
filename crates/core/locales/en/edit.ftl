# The last item of a list that is cut short: "a, b and 3 more".
edit_more_names = { $count } more
