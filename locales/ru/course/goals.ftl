course_show_hint = Подсказка { $number } из { $total }
course_goal_now = Сейчас: { $found }
course_task = Задание
course_goals = Цели
course_task_done = Сделано
course_goal_met = Достигнута:{" "}
course_goal_not_met = Не достигнута:{" "}
