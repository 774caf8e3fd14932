flow_possible = 此类会话可以拥有的工具
flow_of_session = 会话的工具
flow_in_background = 代理在后台的工具
flow_in_foreground = 代理在前台的工具
flow_where = 运行位置
flow_background = 后台
flow_foreground = 前台
flow_refused = `tools` 列出的工具一个也没剩下，因此启动会被拒绝。
