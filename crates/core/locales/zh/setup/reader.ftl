reader_broken_link = 它是失效的链接
reader_path_not_utf8 = 它的路径不是有效的 UTF-8，因此 Claude Code 也不会加载它
