try_nothing_named = name a command, a path or a tool to try
try_unquoted = there is no `{ $path }`; put the whole command in quotes
