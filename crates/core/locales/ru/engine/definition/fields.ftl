fields_effort_is_number = число
