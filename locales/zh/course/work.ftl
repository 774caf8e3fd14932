course_earlier_attempt = { $title }（之前的尝试）
course_attempt_kept = 之前的尝试已存入演练场，名为“{ $name }”。
course_other_tab_kept = 另一个标签页改动了本课。它的文件已存入演练场，名为“{ $name }”。
course_other_tab_followed = 已同步另一个标签页的编辑。
