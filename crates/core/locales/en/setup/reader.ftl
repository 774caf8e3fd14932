reader_broken_link = it is a link to nothing
reader_path_not_utf8 = its path is not valid UTF-8, so Claude Code does not load it either
