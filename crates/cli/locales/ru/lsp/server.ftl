server_not_started = Первым запросом должен быть `initialize`.
server_started = Сервер уже инициализирован.
server_shut_down = Сервер уже остановлен.
server_unknown_method = У сервера нет метода `{ $method }`.
server_needs_whole_text = Изменение должно содержать весь текст документа и не содержать `range`.
server_failed = whichagent не может продолжить работу: { $error }.
server_panicked = В whichagent произошёл внутренний сбой. Место указано в его стандартном потоке ошибок.
server_cannot_read = whichagent не может проверить `{ $folder }`: { $error }.
