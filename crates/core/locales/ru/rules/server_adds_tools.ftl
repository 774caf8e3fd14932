server_adds_tools_summary = `mcpServers` даёт агенту все инструменты сервера независимо от `tools` и правил deny.
server_adds_tools_explanation =
    Агент получает все инструменты сервера, указанного в его `mcpServers`, даже если в `tools` перечислены лишь
    некоторые или их блокирует правило deny. Отнять их может только `disallowedTools`.
server_adds_tools_despite_rule = эта запись даёт все инструменты { $server }, и { $origin } этому не мешает
server_adds_tools_despite_list = эта запись даёт все инструменты { $server } независимо от `tools`
server_adds_tools_disallow =
    перечислите лишние в `disallowedTools`; сервер, который уже есть у сеанса, здесь указывать не нужно
server_adds_tools_idle_rule = это правило их не останавливает
