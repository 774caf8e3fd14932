skill_stops_launch_summary = 预加载的技能中有未获允许的命令，因此代理无法启动。
skill_stops_launch_explanation =
    预加载技能时会运行其正文中的命令，Claude Code 从不就此询问。每条命令都必须得到某条规则、
    该技能的 `allowed-tools` 或调用方的权限模式的允许，代理自己的模式和工具不算数。只要有一条命令未获允许，
    调用就会失败。
skill_stops_launch_refused = 对此代理的每次调用都会被拒绝：{ $obstacle }
skill_stops_launch_help = 在技能的 `allowed-tools` 中允许该命令，或把它从技能中删除
skill_stops_launch_command = 该命令
