effort_asked_number = eine Zahl
effort_asked_no_level = keine Stufe
