invisible_character_summary = Ein unsichtbares Zeichen verändert einen Schlüssel oder macht das YAML ungültig.
invisible_character_explanation =
    Text aus einer Webseite oder einem Terminal kann geschützte Leerzeichen, breitenlose Zeichen oder Farbcodes
    mitbringen. Für YAML sind sie kein Leerraum. Sie werden also Teil eines Schlüssels oder verhindern, dass eine Zeile
    einer ist.
invisible_character_found = hier steht { $kind ->
    [space] ein geschütztes Leerzeichen
    [escape] ein Farbcode des Terminals
    [control] das Steuerzeichen { $number }
   *[invisible] das unsichtbare Zeichen { $number }
}, was YAML als Teil des umgebenden Textes liest
invisible_character_help = löschen Sie es oder tippen Sie die Zeile neu
