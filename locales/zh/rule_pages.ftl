rule_pages_title = 规则
rule_pages_errors = 错误
rule_pages_errors_meaning = Claude Code 会跳过该文件、始终无法启动该代理，或自身拒绝启动。
rule_pages_warnings = 警告
rule_pages_warnings_meaning = 能运行，但与所写不符。
rule_pages_hints = 提示
rule_pages_hints_meaning = 行为符合作者的本意，这些只是建议。
rule_pages_search = 搜索规则
rule_pages_found = { $count ->
    [0] 没有规则包含这些词。
   *[other] { $count } 条规则
}
rule_pages_all = 所有规则
rule_pages_see_also = 另请参阅：{ $link }。
rule_pages_unknown = 不存在规则 `{ $id }`。
rule_pages_recorded = 经真实程序实测
rule_pages_from_manual = 依据官方手册，未实测
rule_pages_advice = 我们的建议
rule_pages_depends_on_release = 这取决于 Claude Code 的版本。
rule_pages_example = 示例
rule_pages_example_bad = 有问题的写法
rule_pages_example_good = 修复后
rule_pages_loading = 正在加载…
rule_pages_not_fetched = 说明位于 `{ $file }`，但无法读取：{ $cause }。
rule_pages_other_file = 服务器返回了其他内容
rule_pages_claim = “{ $claim }”
