files_references_broken = The agent is now called `{ $new }`, which breaks { $count ->
    [one] { $count } reference
   *[other] { $count } references
} to `{ $old }`.
files_references_changed = Changed { $references ->
    [one] { $references } reference
   *[other] { $references } references
} in { $files ->
    [one] { $files } file
   *[other] { $files } files
} to `{ $new }`.
files_no_references_left = nothing names `{ $old }` any more
files_update_references = Update references
