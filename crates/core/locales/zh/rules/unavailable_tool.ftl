unavailable_tool_summary = `tools` 列出了此代理无法获得的工具。
unavailable_tool_explanation =
    `tools` 只能从 Claude Code 允许子代理使用的工具中选择。子代理一律得不到 AskUserQuestion 和 EnterPlanMode。
    在后台运行（默认如此）的代理还得不到任务列表和定时提示词的工具。会话本身没有或拒绝的工具，任何代理都得不到。
unavailable_tool_not_given = 此代理得不到 { $tools }：{ $reason }
unavailable_tool_cause = 原因在此
unavailable_tool_never_given = Claude Code 从不把此类工具授予子代理
unavailable_tool_not_planning = 它的 `permissionMode` 不是 `plan`
unavailable_tool_background = 它在后台运行
unavailable_tool_goes_with_bash = { $origin } 移除了 Bash，Monitor 也随之移除
unavailable_tool_no_nesting = { $origin } 关闭了嵌套
unavailable_tool_ruled_out = { $origin } 将其排除在外
unavailable_tool_not_in_session = 此会话没有此类工具
unavailable_tool_needs_main_conversation = 只有主对话才有此工具
unavailable_tool_needs_foreground = 只有 Claude 在前台运行代理时，代理才会获得此类工具
unavailable_tool_needs_task_list = 除非设置了 `CLAUDE_CODE_ENABLE_TODO_TOOLS=1`，否则只有较旧的模型才有任务列表
unavailable_tool_needs_terminal = 只有终端会话才有此工具，用 `-p` 启动的会话没有
unavailable_tool_needs_windows = Windows 上自带此工具，其他系统需设置 `CLAUDE_CODE_USE_POWERSHELL_TOOL=1`
unavailable_tool_needs_feature =
    只有具备特定的账号、插件、MCP 服务器或功能，Claude Code 才有此工具；如果你具备，代理就能获得它
