list_and = { FORM($most) } и { FORM($last) }
list_or = { FORM($most) } или { FORM($last) }
between_items = ,{" "}
between_sentences = {" "}
full_stop = .
between_thousands = {"\u00A0"}
