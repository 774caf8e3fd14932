listed_not_a_file = 它不是普通文件
