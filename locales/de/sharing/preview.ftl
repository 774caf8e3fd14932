preview_same = Der Text ist gleich.
preview_line_ends = Nur die Zeilenenden unterscheiden sich.
preview_not_utf8 = Die alte Datei ist nicht UTF-8. Dies ist die ganze neue Datei.
