built_ins_about_general_purpose = 拥有所有工具，可承担任何任务。未指定名称的调用由它处理。
built_ins_about_claude = 拥有所有工具的通用代理。
built_ins_about_explore = 搜索代码。没有 Edit 和 Write，但有 Bash。
built_ins_about_plan = 为制定计划做调研。没有 Edit 和 Write，但有 Bash。
built_ins_about_statusline_setup = 配置状态栏。
built_ins_about_claude_code_guide = 在终端会话中回答有关 Claude Code 的问题。
