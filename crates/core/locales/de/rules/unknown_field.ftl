unknown_field_summary =
    Ein Schlüssel ist offenbar für Claude Code gedacht, ist aber kein Feld eines Subagenten und wird ignoriert.
unknown_field_explanation =
    Claude Code ignoriert jeden unbekannten Schlüssel, ohne das zu melden. Die Großschreibung zählt. Schreiben Sie
    `Tools` oder wie bei Skills `allowed-tools`, hat der Agent kein Feld `tools` und erhält daher alle Tools.
unknown_field_not_fields = { $keys } { $count ->
    [one] ist kein Feld eines Subagenten und wird
   *[other] sind keine Felder eines Subagenten und werden
} ignoriert
unknown_field_use_fields_or_prompt =
    um den Agenten einzuschränken, verwenden Sie `tools` oder `disallowedTools`; was er wissen soll, schreiben Sie in
    den Prompt
unknown_field_ignored = { $key } wird ignoriert
unknown_field_gets_every_tool = { $key } wird ignoriert, daher erhält dieser Agent alle Tools
unknown_field_keeps_tools = { $key } wird ignoriert, daher behält dieser Agent diese Tools
unknown_field_real_name = bei Subagenten heißt dieses Feld `{ $field }`
unknown_field_real_name_with_idle_entries = bei Subagenten heißt dieses Feld `{ $field }`; dort { $count ->
    [one] gewährt
   *[other] gewähren
} { $entries } nichts, sodass der Agent verliert, was damit gemeint ist
unknown_field_say_it_there = nur `{ $field }` zählt; schreiben Sie es dorthin
