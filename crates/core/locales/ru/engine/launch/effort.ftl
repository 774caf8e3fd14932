effort_asked_number = число
effort_asked_no_level = без уровня
