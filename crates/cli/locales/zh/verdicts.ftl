verdicts_holds = 成立
verdicts_fails = 未通过
verdicts_result = { $failed ->
    [0] 全部通过
   *[other] { $failed } 项未通过
}
verdicts_tested = 已测试 { $count } 项预期：{ $result }。
