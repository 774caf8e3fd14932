course_show_hint = 显示提示（{ $number }/{ $total }）
course_goal_now = 当前：{ $found }
course_task = 你的任务
course_goals = 目标
course_task_done = 我已完成
course_goal_met = 已达成：
course_goal_not_met = 未达成：
