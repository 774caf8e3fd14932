course_teaching_routine =
    На каждом уроке вместе прочитайте текст, проголосуйте по каждому вопросу и дайте людям поработать над целями. В
    конце покажите решение. В режиме докладчика уроки переключаются стрелками.
course_teaching_track = { $minutes ->
    [0] Краткий курс
   *[other] Курс на { $minutes } мин
}
course_teaching_rest = Если есть ещё время
course_teaching_other_track = Расписание { $minutes ->
    [0] другого краткого курса
   *[other] курса на { $minutes } мин
}
