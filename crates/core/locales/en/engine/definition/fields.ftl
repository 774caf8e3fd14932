# Stands in place of an effort level.
fields_effort_is_number = a number
