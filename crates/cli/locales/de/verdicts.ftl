verdicts_holds = erfüllt
verdicts_fails = FEHLER
verdicts_result = { $failed ->
    [0] keine schlägt fehl
   *[other] { $failed } fehlgeschlagen
}
verdicts_tested = { $count } { $count ->
    [one] Erwartung
   *[other] Erwartungen
} getestet: { $result }.
