nothing_was_changed = Nichts wurde geändert: { CAPITAL($cause) }.
