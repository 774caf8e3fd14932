list_and = { FORM($most) } 和 { FORM($last) }
list_or = { FORM($most) } 或 { FORM($last) }
between_items = 、
between_sentences = {""}
full_stop = 。
between_thousands = {""}
