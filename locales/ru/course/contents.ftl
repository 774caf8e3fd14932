course_no_such_lesson = В этом курсе нет урока `{ $id }`.
course_start_track = Начать { $minutes ->
    [0] краткий курс
   *[other] курс на { $minutes } мин
}
course_continue_track = Продолжить { $minutes ->
    [0] краткий курс
   *[other] курс на { $minutes } мин
}
course_enter_whole = { $is_begun ->
    [true] Продолжить
   *[false] Начать
} полный курс
course_forget = Сбросить прогресс
course_for_teachers = Преподавателям
course_lesson_done = Пройден:{" "}
course_picked = { $count ->
    [1] Этот урок выбран из курса
    [one] Из курса выбран { $count } урок
    [few] Из курса выбраны { $count } урока
   *[other] Из курса выбрано { $count } уроков
}.
course_see_whole = Весь курс
course_presenter_view = Режим докладчика
course_teaching = Хронометраж и трудности
course_cheat_sheet = Шпаргалка
course_write_own = Написать свой
course_forget_title = Сбросить прогресс?
course_forget_confirm = Сбросить
course_finished = Вы прошли курс.
course_forget_warning = Ваши ответы и правки во всех уроках этого списка будут удалены.
