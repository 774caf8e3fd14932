# Follows "Nothing was changed:".
session_form_no_command = that is not a command that runs `claude` with a flag, a variable or a prompt in quotes
session_form_filled = Filled the form from the command.
session_form_command = A claude command line
session_form_fill = Fill the form
session_form_flags_note = All that follows `claude`, quoted as in bash. The fields above edit this too.
