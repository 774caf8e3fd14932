unknown_hook_event_summary = `hooks` 下的某个键不是事件，因此其中的 hook 永远不会运行。
unknown_hook_event_explanation =
    Claude Code 会忽略不识别的事件，且区分大小写。写在 `preToolUse` 下的 hook 永远不会运行，也就什么都阻止不了。
unknown_hook_event_never_runs = { $key } 不是事件，因此这些 hook 永远不会运行
unknown_hook_event_usual = 常用的事件有 `PreToolUse`、`PostToolUse` 和 `Stop`
