course_teaching_routine = For each lesson: read the text together, take a show of hands on each question, and let people
    work on the goals. End by showing the solution. In the presenter view, the arrow keys change the lesson.
course_teaching_track = { $minutes ->
    [0] The short track
   *[other] The { $minutes }-minute track
}
course_teaching_rest = With more time
course_teaching_other_track = { $minutes ->
    [0] See the timetable of another track
   *[other] See the timetable of the { $minutes }-minute track
}
