course_teaching_routine =
    每一课的流程：一起阅读课文，每道题举手表决，再让大家动手完成目标，最后展示参考答案。在演示视图中，
    可用方向键切换到上一课或下一课。
course_teaching_track = { $minutes ->
    [0] 精简路线
   *[other] { $minutes } 分钟路线
}
course_teaching_rest = 时间充裕时
course_teaching_other_track = { $minutes ->
    [0] 查看另一条路线的时间表
   *[other] 查看 { $minutes } 分钟路线的时间表
}
