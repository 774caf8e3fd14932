course_lesson_number = { $total ->
    [1] Lesson
   *[other] Lesson { $number } of { $total }
}
course_minutes = { $minutes } min
# A track is the part of a course that fits a workshop. With 0, its length is not known.
course_track = { $minutes ->
    [0] short track
   *[other] { $minutes }-minute track
}
course_between_details = {" "}·{" "}
course_flaw = For the lesson's author: { $problem }
course_goals_met = { $total ->
    [one] { $met } of { $total } goal met
   *[other] { $met } of { $total } goals met
}
course_question_number = Question { $number } of { $total }
course_guide = Lesson
course_broken = This set-up is broken on purpose.
course_unfold = Read the lesson
course_fold = Open the files
course_recap = Lesson complete
course_complete = Complete
course_not_done = Not done yet
course_all_lessons = All lessons
course_next = Next lesson
course_previous = Previous
