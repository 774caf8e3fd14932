origin_often_said = 文章中常把这一点写错
origin_session = 会话
origin_line = 第 { $line } 行
origin_from = 来源：{ $origin }
origin_by_default = 默认值
origin_not = 而非
