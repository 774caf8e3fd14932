link_form_label = Form des Links
link_form_url = URL
link_form_markdown = Markdown
link_form_embed = Einbetten
link_form_qr_code = QR-Code
link_form_copy = Kopieren
link_form_copied = Kopiert
link_form_copy_refused = Der Browser hat das Kopieren nicht erlaubt. Markieren Sie den Text und kopieren Sie ihn von Hand.
link_form_theme = Design
link_form_theme_own = Wie beim Leser
link_form_theme_light = Hell
link_form_theme_dark = Dunkel
link_form_read_only = Nur lesen
link_form_picture = Der Link als QR-Code
link_form_too_long_to_scan =
    Dieser Link ist zum Scannen zu lang: Ein QR-Code fasst höchstens { $limit } Zeichen. Lassen Sie die Prompts weg oder
    löschen Sie unnötige Dateien.
link_form_title = { $title } in whichagent
