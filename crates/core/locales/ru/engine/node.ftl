node_too_deep = превышен лимит уровней вложенности ({ $limit })
node_kind_empty = пустое значение
node_kind_boolean = логическое значение
node_kind_text = текст
node_kind_map = словарь
node_kind_number = число
node_kind_list = список
