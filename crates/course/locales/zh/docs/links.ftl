links_cannot_open = 演练场无法打开它：{ $cause }。
links_no_workspace = 其中没有工作区
links_result_changed = 链接显示的结果已与生成时不同。
links_opens = 链接可按 Claude Code { $release } 打开。
links_same = 链接在 Claude Code { $release } 和 { $latest } 上的结果相同。
links_differs =
    链接针对的是 Claude Code { $release }，在 { $latest } 上结果不同。{ $summary } 如果本意就是展示 { $release }，
    请在链接后加上 `<!-- { $mark } -->`。
