course_lesson_number = { $total ->
    [1] 本课
   *[other] 第 { $number } 课，共 { $total } 课
}
course_minutes = { $minutes } 分钟
course_track = { $minutes ->
    [0] 精简路线
   *[other] { $minutes } 分钟路线
}
course_between_details = {" "}·{" "}
course_flaw = 致本课作者：{ $problem }
course_goals_met = 已达成 { $met }/{ $total } 个目标
course_question_number = 第 { $number } 题，共 { $total } 题
course_guide = 课文
course_broken = 这套配置中的错误是有意留下的。
course_unfold = 阅读课文
course_fold = 打开文件
course_recap = 本课完成
course_complete = 已完成
course_not_done = 尚未完成
course_all_lessons = 全部课程
course_next = 下一课
course_previous = 上一课
