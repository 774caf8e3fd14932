verdicts_holds = верно
verdicts_fails = НАРУШЕНО
verdicts_result = { $failed ->
    [0] нарушений нет
   *[other] нарушено { $failed }
}
verdicts_tested = Проверено { $count ->
    [one] { $count } ожидание
    [few] { $count } ожидания
   *[other] { $count } ожиданий
}: { $result }.
