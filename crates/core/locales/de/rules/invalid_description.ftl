invalid_description_summary = Die `description` eines Agenten ist leer oder kein Text.
invalid_description_explanation =
    YAML liest einen Wert in eckigen oder geschweiften Klammern als Liste oder Map, ebenso eingerückte Zeilen, die mit
    `-` beginnen oder einen Doppelpunkt enthalten. Claude Code braucht Text und überspringt die Datei. Setzen Sie den
    Wert in Anführungszeichen oder beginnen Sie ihn mit `|`.
invalid_description_blank_help = sagen Sie, wann dieser Agent zu verwenden ist
invalid_description_help = setzen Sie den Wert in Anführungszeichen oder beginnen Sie ihn mit `|`
invalid_description_make_text = In Text umwandeln
