team_link_to_other_name = 它是一个链接，指向名称不同的文件
