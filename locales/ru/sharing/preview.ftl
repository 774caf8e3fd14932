preview_same = Текст тот же.
preview_line_ends = Различаются только окончания строк.
preview_not_utf8 = Старый файл не в UTF-8. Здесь показан весь новый файл.
