invalid_setting_summary = Ein Flag, eine Variable oder eine Einstellung hat einen Namen oder Wert, den Claude Code ignoriert.
invalid_setting_explanation =
    Vor den meisten Fehlern in Flags, Variablen und Einstellungen warnt Claude Code nicht. Es ignoriert falsch
    geschriebene Variablen und Schlüssel, einen Schalter, der weder an noch aus ist, und eine Aufwandsstufe, die es
    nicht gibt. Eine deny-Regel muss den Namen ihres Tools exakt schreiben, sonst verweigert sie nichts.
invalid_setting_unknown_variable = { $name } ist keine Variable, die Claude Code liest
invalid_setting_unknown_key = { $key } ist keine Einstellung und wird ignoriert
invalid_setting_value = { $origin } wird ignoriert, weil { $value } kein zulässiger Wert ist
invalid_setting_choice_help = schreiben Sie { $choices }
invalid_setting_cache_help = schreiben Sie `5m` oder `1h`
invalid_setting_count_help = schreiben Sie eine ganze Zahl ab 1
invalid_setting_switch_help = schreiben Sie `1` oder `0`
invalid_setting_unknown_tool = { $tool } ist kein Tool und { $denies ->
    [true] verweigert
   *[false] gewährt
} daher nichts
invalid_setting_shape = `{ $key }` hat nicht die Form, die Claude Code liest, und wirkt daher nicht wie geschrieben
invalid_setting_shape_help = schreiben Sie eine Liste wie `{ $example }`
