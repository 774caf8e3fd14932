origin_setting = `{ $key }` 设置
