## What is asked for in the place of an effort level.

effort_asked_number = a number
effort_asked_no_level = no level
