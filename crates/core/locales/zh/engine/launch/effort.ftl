effort_asked_number = 数字
effort_asked_no_level = 无级别
