try_tool_nothing_typed =
    Введите команду, путь, адрес или инструмент с входными данными, например `Write(notes.txt)`. Ничего не выполняется и
    не загружается.
try_tool_input = Команда, путь или адрес
try_tool_mode = Режим сеанса
try_tool_mode_overruled = Режим `{ $mode }` переопределён. Чем именно, сказано в форме «Сеанс».
try_tool_examples = Примеры
try_tool_who = Кто пробует
try_tool_beaten_rules = Правила, которые тоже подходят, но не решают
try_tool_hooks = Хуки, которые это увидят
try_tool_hooks_not_run = whichagent никогда не запускает хуки, поэтому не может знать их ответ.
try_tool_more_agents = и ещё { $count }
