nothing_was_changed = 未做任何更改：{ $cause }。
