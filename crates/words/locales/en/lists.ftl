list_and = { $most } and { $last }
list_or = { $most } or { $last }
between_items = ,{" "}
between_sentences = {" "}
full_stop = .
# Between groups of three digits, in a number of five digits or more.
between_thousands = {""}
