problem_unread = this is not checked, because { $reason }
problem_fix = { $is_safe ->
    [true] fix: { $title }
   *[false] unsafe fix: { $title }
}
