editor_label = { $name } 的文本
