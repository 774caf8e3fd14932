course_manual_mend = 请修正后重新拖到这里。格式说明见下文。
course_manual_not_opened = 无法打开你的文件
course_manual_title = 编写课程
