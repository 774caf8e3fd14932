list_and = { $most }、{ $last }
list_or = { $most } 或 { $last }
between_items = 、
between_sentences = {""}
full_stop = 。
between_thousands = {""}
