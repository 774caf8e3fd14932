view_with_line = { FORM($words) }（{ $line }）
