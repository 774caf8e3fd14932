session_form_new_variable = New variable
session_form_variable_placeholder = NAME=value
session_form_add_variable = Add variable
session_form_new_server = New server
session_form_add_server = Add server
session_form_blank_variable = empty
session_form_blank_server = tools unknown, or: get_issue, …
session_form_remove = Remove { $name }
