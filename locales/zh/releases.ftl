releases_about = 这些预测所针对的 Claude Code 版本。whichagent 不是 Anthropic 的产品。
releases_picker = Claude Code 版本
releases_latest = 最新（{ $release }）
releases_unknown = { $release }（未知）
releases_pinned = 此工作区固定为 Claude Code { $release }。最新版本是 { $latest }。
releases_see_latest = 按最新版本查看
releases_compare = 比较版本
releases_from = 起始版本
releases_to = 目标版本
releases_current = 页面当前显示
releases_switch_to = 切换到 { $release }
releases_no_difference = 就我们模拟的范围而言，此工作区在 { $before } 和 { $after } 上没有差别。
releases_show_more = 显示更多（还有 { $count } 个）
releases_main_conversation = 主对话
releases_definition = 定义
releases_no_such_agent = 没有此代理。
releases_change = { $is_built_in ->
    [true] （内置）{ $change }
   *[false] { $change }
}
releases_by_default = 默认值
releases_from_origin = 来源：{ $origin }
releases_tools = 另一方没有的工具
releases_tools_missing = { $release } 上没有：{ $cause }
releases_no_tools = 无
releases_timeline = 时间线
releases_widens_access = 扩大权限
releases_timeline_working = 正在逐个分析版本…
releases_timeline_agent = 跟踪
releases_timeline_every_agent = 所有代理
releases_timeline_found_for_agent = { $count ->
    [0] 自 { $oldest } 起，此代理没有任何变化。
   *[other] 自 { $oldest } 起，此代理在 { $count } 个版本中有变化。
}
releases_timeline_found = { $count ->
    [0] 自 { $oldest } 起，此工作区没有任何变化。
   *[other] 自 { $oldest } 起，此工作区在 { $count } 个版本中有变化。
}
