server_not_started = The first request must be `initialize`.
server_started = The server has been initialized already.
server_shut_down = The server has been shut down.
server_unknown_method = The server has no method `{ $method }`.
server_needs_whole_text = A change must hold the document's whole text, and no `range`.
server_failed = whichagent cannot go on: { $error }.
server_panicked = whichagent met a fault of its own. Its standard error says where.
server_cannot_read = whichagent cannot check `{ $folder }`: { $error }.
