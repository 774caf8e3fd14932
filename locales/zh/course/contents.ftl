course_no_such_lesson = 本课程中没有 `{ $id }` 这一课。
course_start_track = { $minutes ->
    [0] 开始精简路线
   *[other] 开始 { $minutes } 分钟路线
}
course_continue_track = { $minutes ->
    [0] 继续精简路线
   *[other] 继续 { $minutes } 分钟路线
}
course_enter_whole = { $is_begun ->
    [true] 继续完整课程
   *[false] 开始完整课程
}
course_forget = 清除我的进度
course_for_teachers = 教师专区
course_lesson_done = 已完成：
course_picked = 这 { $count } 课选自完整课程。
course_see_whole = 查看完整课程
course_presenter_view = 演示视图
course_teaching = 时间安排与易错点
course_cheat_sheet = 速查表
course_write_own = 自己编写课程
course_forget_title = 要清除进度吗？
course_forget_confirm = 清除
course_finished = 你已学完本课程。
course_forget_warning = 你在此列表各课中的回答和编辑都将被清除。
