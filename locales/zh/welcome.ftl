welcome_label = 欢迎
welcome_lead = 看看 Claude Code 究竟如何处理你的子代理。
welcome_lead_rest = 哪里写错了，用什么模型和工具，哪个文件胜出。
welcome_bring = 粘贴或拖入你的代理
welcome_first_agent = 编写我的第一个代理
welcome_hide = 隐藏此介绍
