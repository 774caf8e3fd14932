course_lesson_number = { $total ->
    [1] Урок
   *[other] Урок { $number } из { $total }
}
course_minutes = { $minutes } мин
course_track = { $minutes ->
    [0] краткий курс
   *[other] курс на { $minutes } мин
}
course_between_details = {" "}·{" "}
course_flaw = Автору урока: { $problem }
course_goals_met = Цели: { $met } из { $total }
course_question_number = Вопрос { $number } из { $total }
course_guide = Урок
course_broken = Эта конфигурация сломана намеренно.
course_unfold = Читать урок
course_fold = Открыть файлы
course_recap = Урок пройден
course_complete = Пройден
course_not_done = Ещё не пройден
course_all_lessons = Все уроки
course_next = Следующий урок
course_previous = Назад
