preview_same = 文本相同。
preview_line_ends = 只有换行符不同。
preview_not_utf8 = 旧文件不是 UTF-8 编码。这是完整的新文件。
