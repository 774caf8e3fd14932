list_and = { FORM($most) } und { FORM($last) }
list_or = { FORM($most) } oder { FORM($last) }
between_items = ,{" "}
between_sentences = {" "}
full_stop = .
between_thousands = .
