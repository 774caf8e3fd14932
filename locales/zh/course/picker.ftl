course_pick = 选课…
course_pick_title = 选课并生成链接
course_pick_order = 顺序
course_pick_earlier = 将“{ $title }”前移
course_pick_later = 将“{ $title }”后移
course_pick_count = { $count ->
    [0] 请勾选要讲的课。
   *[other] { $count } 课
}
course_pick_total = { $count } 课，{ $minutes } 分钟
course_pick_link = 给学员的链接
course_pick_copy = 复制链接
course_pick_open = 打开所选的课
course_pick_copied = { $is_local ->
    [true] 已复制链接。它只能在这台电脑上打开，上课时请使用已部署的站点。
   *[false] 已复制链接。
}
