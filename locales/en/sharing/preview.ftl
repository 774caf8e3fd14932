preview_same = The text is the same.
preview_line_ends = Only the line ends differ.
preview_not_utf8 = The old file is not UTF-8. This is the whole new file.
