access_heading = WER
access_hook = Hook
access_may_decide = kann entscheiden
access_caveat = Vorbehalt
access_hook_from = { $hook }, aus { FORM($at, "dative") }
access_hook_decides = { CAPITAL($hook) } kann jede Nutzung erlauben oder blockieren.
access_unless = { $level }, aber siehe
access_only_these = Ohne Nachfrage läuft: { $rules }.
access_unknown_keys = whichagent weiß nicht, was { $keys } { $count ->
    [one] bewirkt
   *[other] bewirken
}, und das könnte jede dieser Antworten ändern.
