missing_name_summary = У { -agent(case: "genitive") } нет поля `name`.
missing_name_explanation =
    Claude Code пропускает файл без поля `name`. Имя файла заменяет его только в плагине.
    `claude plugin validate` об этом не сообщает.
