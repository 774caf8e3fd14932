run_on_description_summary = Eine Beschreibung geht über mehrere Zeilen, ohne ein YAML-Block zu sein.
run_on_description_explanation =
    YAML hält jede nicht eingerückte Zeile für einen neuen Schlüssel. Unter eine Beschreibung kopierte
    `<example>`-Blöcke machen daher das Frontmatter ungültig oder verlieren die Zeilen, die wie `user: …` aussehen.
    Beginnen Sie den Wert mit `|` und rücken Sie jede seiner Zeilen ein.
run_on_description_cause = { $key } geht über mehrere Zeilen, was kein gültiges YAML ist
run_on_description_ends_early = die Beschreibung endet über dieser Zeile, die als Schlüssel { $key } gelesen wird
run_on_description_use_block = beginnen Sie den Wert mit `|` und rücken Sie jede seiner Zeilen ein
run_on_description_fix_block = Zum Block machen
