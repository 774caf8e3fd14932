nothing_was_changed = Ничего не изменено: { $cause }.
