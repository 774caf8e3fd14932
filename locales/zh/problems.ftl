problems_title = 问题
problems_here = 当前
problems_all = 全部
problems_counts = 当前 { $here } 个，共 { $all } 个
problems_none = 没有问题。
problems_none_here = 此处没有问题。
problems_fix_safe = 全部安全修复
problems_fix_safe_matching = 安全修复匹配项
problems_show_more = 显示更多（还有 { $count } 个）
problems_errors = { $count } 个错误
problems_warnings = { $count } 个警告
problems_widens_access = 扩大权限
problems_in_session = 会话
problems_line = 第 { $line } 行
problems_fix_button = { $title }
problems_preview = 预览
problems_review_first = 先查看
problems_fix_group = { $count ->
    [1] 修复…
   *[other] 修复 { $count } 处…
}
problems_filter = 筛选问题
problems_filter_placeholder = 按文件、规则、严重程度或文字筛选
problems_no_match = 没有匹配的问题。
problems_fix_outdated = 给出该修复之后，文件又被编辑过
problems_fixed_one = 已修复。{ $fix }
problems_fix_every = 修复所有 { $rule }
problems_fix_all_safe_title = 应用所有安全的修复
problems_in_files = { $files } 个文件中的 { $problems } 个问题
problems_fixed_several = 已修复 { $summary }。
problems_will_mend = 将修复 { $summary }。{ $caution }
problems_none_risky = 安全的修复不会扩大代理的权限。
problems_some_risky = 请先查看改动：其中 { $count } 项修复可能扩大权限，或含有对原意的猜测。
problems_apply = 应用
