share_button = Teilen
share_title = Teilen
share_local =
    Andere können diesen Link nicht öffnen: Er zeigt auf diesen Computer. Senden Sie eine Datei oder teilen Sie aus
    einer gehosteten Kopie.
share_as_file = Oder als Datei senden
share_link_holds =
    Der Link selbst enthält die Agenten, ihre Prompts und alle Berechtigungsregeln; nichts wird hochgeladen.
share_without_prompts = Prompts weglassen
share_without_prompts_about = Der Link wird kürzer und liefert dieselben Antworten.
share_too_large = Das ist zu groß: { CAPITAL($cause) }. Lassen Sie die Prompts weg oder senden Sie eine Datei.
share_too_long_for_chat =
    Chatprogramme schneiden Links oft nach 2.000 ab. Lassen Sie die Prompts weg oder senden Sie eine Datei.
share_length = { $digits } { $count ->
    [one] Zeichen
   *[other] Zeichen
}.
share_thousands = { $thousands }.{ $rest }
share_caption = Begleittext (optional)
share_caption_placeholder = Worauf soll man achten?
