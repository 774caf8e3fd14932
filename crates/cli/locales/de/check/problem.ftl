problem_unread = das wird nicht geprüft, denn { $reason }
problem_fix = { $is_safe ->
    [true] Korrektur
   *[false] unsichere Korrektur
}: { $title }
