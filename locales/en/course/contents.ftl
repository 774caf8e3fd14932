course_no_such_lesson = This course has no lesson `{ $id }`.
course_start_track = { $minutes ->
    [0] Start the short track
   *[other] Start the { $minutes }-minute track
}
course_continue_track = { $minutes ->
    [0] Continue the short track
   *[other] Continue the { $minutes }-minute track
}
course_enter_whole = { $is_begun ->
    [true] Continue the whole course
   *[false] Start the whole course
}
course_forget = Forget my progress
course_for_teachers = For teachers
course_lesson_done = Done:{" "}
course_picked = { $count ->
    [one] This lesson was picked from the course.
   *[other] These { $count } lessons were picked from the course.
}
course_see_whole = See the whole course
course_presenter_view = Presenter view
course_teaching = Timings and stumbles
course_cheat_sheet = Cheat sheet
course_write_own = Write your own
course_forget_title = Forget your progress?
course_forget_confirm = Forget it
course_finished = You have finished the course.
course_forget_warning = Your answers and edits in every lesson of this list will be gone.
