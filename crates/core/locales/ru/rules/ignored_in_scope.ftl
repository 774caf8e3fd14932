ignored_in_scope_summary = Там, где определён этот агент, поле не действует.
ignored_in_scope_explanation =
    Агент плагина не может задать `permissionMode`, `hooks`, `mcpServers` или `initialPrompt`. Если они ему нужны,
    скопируйте файл в `.claude/agents`. В `--agents` Claude Code игнорирует `color` и `experimental`, а именем агента
    служит его ключ в JSON.
ignored_in_scope_field = `{ $key }` здесь не действует: { $reason }
ignored_in_scope_field_help = если агенту это нужно, скопируйте его в `.claude/agents`
ignored_in_scope_isolation = `{ $value }` не действует в агенте плагина
ignored_in_scope_isolation_help = напишите `worktree`
