wrong_separator_summary = Die Namen einer Tool-Liste sind nicht durch Kommas oder Leerzeichen getrennt.
wrong_separator_explanation =
    Claude Code trennt eine Tool-Liste nur an Kommas und Leerzeichen. Namen, die durch `;`, `|`, ein Komma in voller
    Breite oder die Zeilenumbrüche eines `|`-Blocks verbunden sind, liest es als einen langen Namen, und so heißt kein
    Tool.
wrong_separator_one_name = { $entry } wird als ein Name gelesen und { $disallows ->
    [true] entfernt
   *[false] gewährt
} daher nichts
wrong_separator_put_commas = setzen Sie Kommas zwischen die Namen
wrong_separator_fix_commas = Kommas verwenden
