verdicts_holds = holds
verdicts_fails = FAILS
verdicts_result = { $failed ->
    [0] none fails
   *[other] { $failed } failed
}
verdicts_tested = Tested { $count ->
    [one] { $count } expectation
   *[other] { $count } expectations
}: { $result }.
