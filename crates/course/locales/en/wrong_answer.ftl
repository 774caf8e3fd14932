wrong_answer_misses_nothing = a wrong answer misses a goal or more
wrong_answer_bad_changes = Its `changes` cannot be made: { $problem }.
wrong_answer_no_file = There is no file `{ $file }` to move.
wrong_answer_not_once = { $count ->
    [0] The text `{ $text }` is not there to replace.
   *[other] The text `{ $text }` is there { $count } times. Give more of it, or name its file with `in`.
}
