shell_too_long = команда превышает лимит в { $limit } КиБ
shell_too_complex = команда слишком сложна, чтобы whichagent мог её разобрать
shell_open_quote = не закрыта кавычка
shell_open_heredoc = у heredoc нет закрывающей строки
shell_syntax = команда нарушает синтаксис оболочки
