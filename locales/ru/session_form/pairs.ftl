session_form_new_variable = Новая переменная
session_form_variable_placeholder = ИМЯ=значение
session_form_add_variable = Добавить переменную
session_form_new_server = Новый сервер
session_form_add_server = Добавить сервер
session_form_blank_variable = пусто
session_form_blank_server = неизвестны, или: get_issue, …
session_form_remove = Удалить { $name }
