# $about is assist_about_agent.
assist_reaches = Reaches `{ $name }`. { $about }
assist_not_checked = Not checked: nothing among these files has this name.
assist_about_agent = Scope: { $scope }. { $description }
assist_reaches_nobody = Reaches nobody: { $miss }.
# Of a pattern that matches several agents' names.
assist_fits = { $more ->
    [0] Fits { $named }.
   *[other] Fits { $named } and { $more } more.
}
