problem_unread = 未检查：{ $reason }
problem_fix = { $is_safe ->
    [true] 修复：{ $title }
   *[false] 不安全的修复：{ $title }
}
