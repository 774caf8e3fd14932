no_usable_tool_summary = `tools` 中没有一项能给代理提供工具，因此每次启动都会被拒绝。
no_usable_tool_explanation =
    Claude 仍能看到该代理，也会尝试使用它。但如果 `tools` 列表写了内容，却一个工具也给不了，
    Claude Code 就会拒绝启动该代理。这常见于为其他助手编写的代理，以及工具名称写成小写的情况。
no_usable_tool_refused = 此代理每次启动都会被拒绝，因为 `tools` 中没有它能获得的工具
no_usable_tool_help = 至少列出一个工具，如 `Read`；或省略 `tools` 以授予所有工具
