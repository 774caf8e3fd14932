lesson_solved_at_start = все цели достигнуты уже в исходном состоянии
lesson_bad_id = идентификатор состоит из букв, цифр, `-` и `_`
lesson_bad_language = здесь должен быть код языка, например `en` или `pt-BR`
lesson_no_right_choice = в вопросе { $number } нет верного варианта. { $found }
lesson_solution_misses = решение не достигает цели { $number }. { $found }
