tools_without = 不含
tools_none = 没有工具。
tools_granted = { $count } 个工具
tools_inherited = 继承自会话
tools_fewer_in_background = 它在后台运行。如果在前台，会多出 { $count } 个工具：
tools_more_in_foreground = 它在前台运行，因此比在后台多 { $count } 个工具：
