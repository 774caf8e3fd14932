comparison_needs_key = this needs one of the keys { $keys }
comparison_and_more = { $named } and { $count } more
