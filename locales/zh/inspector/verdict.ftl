verdict_more_warnings = 它还有 { $count } 个警告。
verdict_lead = { $headline }。
verdict_open_file = { $is_session ->
    [true] 会话有错误
   *[false] 当前文件有错误
}
verdict_unsure = 不确定
verdict_may_differ = 在 { $release } 上有 { $count } 项结果可能不同
