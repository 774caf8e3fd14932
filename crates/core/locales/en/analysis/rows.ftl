## Values in a table of an agent's fields.

rows_none = none
rows_no_effort = none sent
rows_no_limit = no limit
rows_default_branch = the remote's default branch
rows_current_commit = the current commit
rows_chosen_by_hook = chosen by a hook
rows_yes = yes
rows_no = no
rows_blank = (blank)
