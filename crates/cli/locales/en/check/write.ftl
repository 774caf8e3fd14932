write_outside_repository = Left { $problems ->
    [one] { $problems } problem
   *[other] { $problems } problems
} in { $from }, because the fix would write outside the repository, to { $target }. To fix that file, give its path.
write_fixed = Fixed { $count ->
    [one] { $count } problem
   *[other] { $count } problems
} in { $file }.
write_fixed_and_moved = Fixed { $count ->
    [one] { $count } problem
   *[other] { $count } problems
} in { $from }, now { $to }.
write_failed = cannot fix { $from }: { $error }
write_path_in_use = its new path is in use
write_link_would_break = it is a link, which a move could break
