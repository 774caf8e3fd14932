placing_built_in_not_moved = a built-in agent cannot be moved
placing_in_flag_already = it is in `--agents` already
placing_fields_unreadable = Claude Code cannot read this file's fields, so mend it before it becomes JSON
placing_namesake_in_file = `{ $file }` already defines `{ $name }`
placing_built_in_not_removed = a built-in agent is part of Claude Code
placing_scope_without_files = that scope holds no files
placing_namesake_in_flag = `--agents` already defines `{ $name }`
placing_flag_not_an_object = `--agents` does not hold a JSON object, so mend that first
