background_false_summary = `background: false` 不能让代理留在前台。
background_false_explanation =
    除非 Claude 在调用时要求前台运行，否则子代理都在后台运行。`background: false` 只是把选择权留给 Claude。
    在终端会话中，除非设置了 `CLAUDE_CODE_FORK_SUBAGENT=0`，否则 Claude 根本无法要求前台运行。
background_false_changes_nothing = 此代理仍在后台运行：`false` 不起任何作用
background_false_help = `CLAUDE_CODE_DISABLE_BACKGROUND_TASKS=1` 可让所有代理都在前台运行
