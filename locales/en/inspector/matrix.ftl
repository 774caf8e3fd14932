matrix_title = Agents by scopes
matrix_no_definition = none
