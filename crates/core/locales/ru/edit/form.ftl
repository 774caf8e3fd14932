form_bad_variable = запишите переменную как `NAME=value`; в имени допустимы только буквы, цифры и `_`
form_two_variables =
    `{ $first }` и `{ $second }` — две переменные: добавьте их по одной, а если это одно значение, возьмите его в
    кавычки
form_server_without_name = сначала напишите имя сервера, например `github=get_issue`
form_server_with_prefix = Claude Code сам добавляет `mcp__`, поэтому напишите просто `{ $server }`
form_tool_for_server = `{ $name }` — полное имя инструмента, поэтому запишите его как `{ $server }={ $tool }`
form_full_tool_name = `{ $name }` — полное имя инструмента, поэтому напишите просто `{ $tool }`
form_bad_folder =
    рабочая папка — это путь в этом рабочем пространстве, например `project` или `project/web`, а не на вашем диске
form_empty_folder = В { $folder } нет ни одного файла этого рабочего пространства. Проверьте написание.
form_folder_outside_project =
    В папке `{ $folder }` нет ни одного файла этого рабочего пространства, и она вне проекта, поэтому агенты проекта не
    читаются. Для папки проекта напишите `project/{ $folder }`.
form_joined_flags = whichagent не читает слитые флаги вроде `{ $flag }`. Напишите `{ $apart }`.
form_unknown_flag = whichagent не знает флага `{ $flag }`.
form_variable_among_flags = `{ $name }=…` здесь читается как промпт. Добавьте это в раздел «Переменные».
