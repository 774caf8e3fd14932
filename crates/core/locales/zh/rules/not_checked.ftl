not_checked_summary = 有些内容未提供给 whichagent，或它不识别，因此无法检查。
not_checked_explanation =
    你没有提供给 whichagent 的技能或 MCP 服务器仍可能存在。模型可能比 whichagent 更新，
    whichagent 也并不了解每个标志和设置的作用。预测会略过这些内容继续进行。要检查技能和服务器，请添加缺少的文件，
    或把工作区标记为完整配置。
not_checked_names = 未检查 { $names }：{ $reason }
not_checked_skill = 所提供的文件中没有该技能
not_checked_server = 未提供该 MCP 服务器的工具
not_checked_model = whichagent 不识别此模型，它可能是新模型，或来自其他提供商
not_checked_file = 未提供该文件
not_checked_agent = 所提供的文件中没有加载出这个名称的代理
not_checked_shell_word = 只有 shell 知道这个值，因此预测时略过了它
not_checked_unmodelled = whichagent 不知道它会改变什么，因此预测时略过了它
not_checked_flag = whichagent 不识别该标志；如果 Claude Code 也不识别，就无法启动
