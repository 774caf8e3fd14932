fields_effort_is_number = eine Zahl
