invalid_name_summary = Claude Code lehnt ab, was bei einem Agenten in `name` steht.
invalid_name_explanation =
    Ein Name muss Text aus 1 bis 256 Zeichen ohne Doppelpunkt sein und darf nicht mit `-` beginnen. Doppelpunkte sind
    Plugins vorbehalten, deren Agenten `plugin:name` heißen. Würde YAML den Namen als Zahl oder als `true` oder `false`
    lesen, setzen Sie ihn in Anführungszeichen.
invalid_name_blank_help = schreiben Sie den Namen, unter dem er aufgerufen wird
invalid_name_not_text_help = schreiben Sie einen einzigen Namen, in Anführungszeichen, falls er wie eine Zahl aussieht
invalid_name_colon_help = nur die Namen von Plugin-Agenten haben einen Doppelpunkt; schreiben Sie stattdessen `-`
invalid_name_dash_help = beginnen Sie ihn mit einem Buchstaben
invalid_name_length_help = kürzen Sie ihn auf höchstens { $most } Zeichen
invalid_name_character_help = schreiben Sie ihn mit Buchstaben, Ziffern und Bindestrichen
invalid_name_run_on_help = jedes Feld braucht eine eigene Zeile
invalid_name_break_line = Zeile umbrechen
invalid_name_rename = { $name } nennen
