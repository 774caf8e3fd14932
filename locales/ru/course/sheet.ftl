course_tab_title = { $title } · whichagent
course_nav_playground = Площадка
course_lessons = Уроки
