fields_effort_is_number = 数字
