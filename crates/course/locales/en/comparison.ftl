comparison_needs_key = this needs one of the keys { $keys }
# Said of an agent, as the entries of fact.ftl are.
comparison_no_definition = has no definition to judge by
comparison_and_more = { $named } and { $count } more
