node_too_deep = 它超出了 { $limit } 层嵌套的上限
node_kind_empty = 空值
node_kind_boolean = 布尔值
node_kind_text = 文本
node_kind_map = 映射
node_kind_number = 数字
node_kind_list = 列表
