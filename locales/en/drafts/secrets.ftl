# $place is a file's path, or one of the next two.
draft_secret_held = This draft is saved in your browser, and holds a likely secret in { $place }.
draft_secret_places = { $count ->
    [one] { $first } and { $count } other place
   *[other] { $first } and { $count } other places
}
draft_secret_session = the session's flags or variables
draft_secret_choose = Choose a place
draft_secret_remove_file = Remove that file
draft_secret_open_file = Open that file
draft_secret_open_session = Open the session
