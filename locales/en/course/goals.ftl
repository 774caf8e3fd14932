course_show_hint = Show hint { $number } of { $total }
course_goal_now = Now: { $found }
course_task = Your task
course_goals = Goals
course_task_done = I have done this
course_goal_met = Met:{" "}
course_goal_not_met = Not met:{" "}
