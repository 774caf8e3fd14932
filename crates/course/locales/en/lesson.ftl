lesson_solved_at_start = the start already meets every goal
lesson_bad_id = an id is letters, digits, `-` and `_`
lesson_bad_language = this must be a language tag, such as `en` or `pt-BR`
lesson_no_right_choice = no choice of question { $number } is right. { $found }
lesson_solution_misses = the solution misses goal { $number }. { $found }
