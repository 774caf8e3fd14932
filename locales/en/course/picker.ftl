course_pick = Pick lessons…
course_pick_title = Pick lessons for a link
course_pick_order = Their order
course_pick_earlier = Move “{ $title }” earlier
course_pick_later = Move “{ $title }” later
course_pick_count = { $count ->
    [0] Tick the lessons that you want to teach.
    [one] { $count } lesson
   *[other] { $count } lessons
}
course_pick_total = { $count ->
    [one] { $count } lesson, { $minutes } min
   *[other] { $count } lessons, { $minutes } min
}
course_pick_link = The link for your learners
course_pick_copy = Copy the link
course_pick_open = Open these lessons
course_pick_copied = { $is_local ->
    [true] Copied the link. It works only on this computer, so use a hosted copy of the site for a class.
   *[false] Copied the link.
}
