check_text_checked = { $files ->
    [one] { $files } Datei
   *[other] { $files } Dateien
} geprüft: { $found }.
