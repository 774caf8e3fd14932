course_tab_title = { $title } · whichagent
course_nav_playground = 演练场
course_lessons = 课程
