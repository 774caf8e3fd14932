overwrite_read_only = 它是只读的
overwrite_changed = 它在读取之后又有改动
