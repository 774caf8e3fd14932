broken_settings_summary = Eine Einstellungsdatei hat einen Fehler, daher ignoriert Claude Code sie ganz.
broken_settings_explanation =
    Einstellungsdateien sind striktes JSON. Enthält eine Datei einen Kommentar, ein Komma vor einer schließenden Klammer
    oder einen Wert vom falschen Typ, verwendet Claude Code nichts daraus. Auch ihre deny-Regeln und Hooks wirken dann
    nicht mehr.
broken_settings_file_ignored = Claude Code ignoriert { $has_guards ->
    [true] diese ganze Datei samt deny-Regeln und Hooks
   *[false] diese ganze Datei
}, denn { $reason }
broken_settings_flag_ignored = Claude Code ignoriert `--settings` { $has_guards ->
    [true] ganz, samt deny-Regeln und Hooks
   *[false] ganz
}, denn { $reason }
