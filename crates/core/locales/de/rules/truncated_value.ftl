truncated_value_summary = YAML hält einen Teil eines Wertes für einen Kommentar, einen Anker oder ein Tag.
truncated_value_explanation =
    In einem Wert ohne Anführungszeichen beginnt ` #` einen Kommentar, und ein erstes Wort mit `&` oder `!` am Anfang
    ist ein Anker oder ein Tag. Diese Teile erreichen Claude Code nie. Setzen Sie den Wert in Anführungszeichen.
truncated_value_lost = { $lost } gehört nicht zu `{ $key }`, weil YAML es als { $kind ->
    [anchor] Anker
    [tag] Tag
   *[comment] Kommentar
} liest
truncated_value_quote = setzen Sie den Wert in Anführungszeichen
truncated_value_fix_quote = Anführungszeichen setzen
