nothing_was_changed = Nothing was changed: { $cause }.
