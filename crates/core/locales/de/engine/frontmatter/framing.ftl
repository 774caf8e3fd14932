framing_utf16 = die Datei ist als UTF-16 statt UTF-8 gespeichert
framing_cr_line_ends = die Zeilen enden nur mit CR
framing_byte_order_mark = die Datei beginnt mit einer Byte-Order-Mark, die diese Version nicht übergeht
framing_text_above = über dem öffnenden `---` steht etwas
framing_bad_opening = die erste Zeile ist nicht genau `---`
framing_unclosed = kein zweites `---` schließt das Frontmatter
framing_absent = die Datei beginnt nicht mit Frontmatter zwischen Zeilen aus `---`
