session_form_new_variable = Neue Variable
session_form_variable_placeholder = NAME=Wert
session_form_add_variable = Variable hinzufügen
session_form_new_server = Neuer Server
session_form_add_server = Server hinzufügen
session_form_blank_variable = leer
session_form_blank_server = Tools unbekannt, oder: get_issue, …
session_form_remove = { $name } entfernen
