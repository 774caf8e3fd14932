repair_side_effect_summary = Claude Codes Reparatur einer ungültigen Zeile ändert den Wert einer anderen.
repair_side_effect_explanation =
    Ist irgendeine Zeile des Frontmatters kein gültiges YAML, setzt Claude Code jeden Wert mit Sonderzeichen in
    Anführungszeichen, samt seinem Kommentar. `model: haiku # cheap` verlangt dann ein Modell namens `haiku # cheap`,
    und `tools: Read # no Bash` gibt dem Agenten Bash. Setzen Sie den ungültigen Wert selbst in Anführungszeichen, dann
    lässt Claude Code die anderen Zeilen in Ruhe.
repair_side_effect_read_as_text = Claude Code repariert dieses ungültige YAML und liest `{ $key }` dann als den Text { $text }
repair_side_effect_grants =
    Claude Code repariert dieses ungültige YAML und liest `{ $key }` dann als den Text { $text }, was { $tools } gewährt
repair_side_effect_mend_other_line = korrigieren Sie die Zeile mit ungültigem YAML, dann lässt Claude Code diese in Ruhe
repair_side_effect_fix = Zu gültigem YAML machen
