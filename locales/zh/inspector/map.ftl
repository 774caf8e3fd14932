map_empty = 这里没有文件引用代理。
map_what_counts =
    关系图会追踪：命令、技能、提示词和指令文件正文中的 `subagent_type`、`@agent-…` 和代理名称，技能的 `agent` 字段，
    以及 hook 的匹配器。
map_views = 关系图显示的内容
map_view_broken = 失效（{ $count }）
map_view_all = 全部（{ $count }）
map_no_neighbours = 没有文件引用此代理，它也没有引用其他代理。Claude 仍可根据描述选择它。
map_none_broken = 未发现失效的引用。
map_no_match = 没有符合筛选条件的名称。
map_copy = 复制为 Mermaid
map_copied = 已将关系图复制为 Mermaid。
map_filter = 筛选关系图
map_filter_placeholder = 按名称筛选
map_show_more = 显示更多（还有 { $count } 项）
map_in_words = 有效连接的文字说明
map_connection = { $is_agent ->
    [true] { $from }指向 `{ $name }`。
   *[false] { $from }引用了 `{ $name }`。
}
map_cannot_delegate = 它没有 Agent 工具，因此无法发起该调用。
map_gains_access = 这会扩大权限：实际运行的代理还能{ $capabilities }。
map_may_be_on_disk = 这里没有文件定义它，但你磁盘上的文件可能定义了。
map_badge_broken = 失效
map_badge_more_access = 权限更大
map_badge_not_checked = 未检查
map_more_lines = 及另外 { $count } 行
map_picture = 关系图
