course_show_hint = Tipp { $number } von { $total } zeigen
course_goal_now = Derzeit: { $found }
course_task = Ihre Aufgabe
course_goals = Ziele
course_task_done = Habe ich erledigt
course_goal_met = Erreicht:{" "}
course_goal_not_met = Nicht erreicht:{" "}
