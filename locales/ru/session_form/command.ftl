session_form_no_command = это не команда, запускающая `claude` с флагом, переменной или промптом в кавычках
session_form_filled = Форма заполнена по команде.
session_form_command = Командная строка claude
session_form_fill = Заполнить форму
session_form_flags_note = Всё, что идёт после `claude`, с кавычками как в bash. Поля выше тоже меняют эту строку.
