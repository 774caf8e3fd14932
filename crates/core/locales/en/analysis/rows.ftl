## Values in a table of an agent's fields.

rows_none = none
rows_no_effort = none sent
rows_no_limit = no limit
rows_yes = yes
rows_no = no
rows_blank = (blank)
