problem_unread = это не проверяется, так как { $reason }
problem_fix = { $is_safe ->
    [true] исправление
   *[false] небезопасное исправление
}: { $title }
