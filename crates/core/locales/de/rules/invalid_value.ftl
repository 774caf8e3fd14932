invalid_value_summary = Ein Feld hat einen Wert, den Claude Code ignoriert oder falsch liest.
invalid_value_explanation =
    Claude Code ignoriert ein Feld mit falschem Wert und führt den Agenten aus, als fehlte es. Bei den meisten Werten
    zählt die Großschreibung. `yes` und `on` bedeuten nicht `true`. Eine Zahl wird nur bis zum ersten Buchstaben
    gelesen, `200k` ist also 200.
invalid_value_effort_number = mit einer Zahl als `effort` wird gar keine Aufwandsstufe gesendet
invalid_value_turns_read_as = `maxTurns` wird als { $number } gelesen
invalid_value_turns_help = schreiben Sie nur Ziffern
invalid_value_experimental_key = { $key } wird ignoriert
invalid_value_experimental_key_help = der einzige Schlüssel von `experimental` ist `cacheTtl`
invalid_value_blank = `{ $key }` wird ignoriert, weil es keinen Wert hat
invalid_value_read_as = `{ $key }` wird ignoriert, weil { $value } als { $number } gelesen wird
invalid_value_wrong_kind = `{ $key }` wird ignoriert, weil es { $kind } ist
invalid_value_not_taken = `{ $key }` wird ignoriert, weil { $value } kein zulässiger Wert ist
invalid_value_choice_help = schreiben Sie { $choices }
invalid_value_switch_help = schreiben Sie `true` oder `false`
invalid_value_count_help = schreiben Sie eine ganze Zahl ab { $least }, in Ziffern
invalid_value_servers_help = schreiben Sie eine Liste von Servernamen oder von Einträgen der Form `- name: {"{"}…{"}"}`
invalid_value_experimental_help = schreiben Sie eine Map wie `{"{"} cacheTtl: 1h {"}"}`
invalid_value_text_help = schreiben Sie Text
invalid_value_item_dropped = das ist { $kind } und kein Name, daher verwirft `{ $key }` es
invalid_value_item_dropped_help = schreiben Sie einfache Namen, durch Kommas getrennt
