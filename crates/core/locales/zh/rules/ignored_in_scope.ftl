ignored_in_scope_summary = 在此代理的定义位置，某个字段不起作用。
ignored_in_scope_explanation =
    插件代理不能设置 `permissionMode`、`hooks`、`mcpServers` 或 `initialPrompt`。如果需要这些字段，
    请把文件复制到 `.claude/agents`。在 `--agents` 中，Claude Code 会忽略 `color` 和 `experimental`，
    代理的名称就是它在 JSON 中的键。
ignored_in_scope_field = `{ $key }` 在此处不起作用：{ $reason }
ignored_in_scope_field_help = 如果需要此字段，请把代理复制到 `.claude/agents`
ignored_in_scope_isolation = `{ $value }` 在插件代理中不起作用
ignored_in_scope_isolation_help = 应写成 `worktree`
