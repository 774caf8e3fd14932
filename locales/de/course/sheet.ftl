course_tab_title = { $title } · whichagent
course_nav_playground = Playground
course_lessons = Lektionen
