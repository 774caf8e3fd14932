framing_utf16 = он сохранён в UTF-16, а не в UTF-8
framing_cr_line_ends = его строки оканчиваются одним CR
framing_byte_order_mark = он начинается с метки порядка байтов (BOM), которую эта версия не пропускает
framing_text_above = над открывающим `---` что-то стоит
framing_bad_opening = его первая строка — не в точности `---`
framing_unclosed = frontmatter не закрыт вторым `---`
framing_absent = он не начинается с frontmatter между строками `---`
