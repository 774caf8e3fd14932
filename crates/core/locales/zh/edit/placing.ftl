placing_built_in_not_moved = 内置代理无法移动
placing_in_flag_already = 它已在 `--agents` 中
placing_fields_unreadable = Claude Code 无法读取此文件的字段，请先修复，再转为 JSON
placing_namesake_in_file = `{ $file }` 已定义了 `{ $name }`
placing_built_in_not_removed = 内置代理是 Claude Code 的一部分
placing_scope_without_files = 该作用域不存放文件
placing_namesake_in_flag = `--agents` 已定义了 `{ $name }`
placing_flag_not_an_object = `--agents` 不是 JSON 对象，请先修复
