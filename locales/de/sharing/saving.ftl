saving_changed_on_disk =
    `{ $file }` hat sich auf Ihrer Festplatte geändert. Öffnen Sie den Ordner erneut, um zwischen den beiden Fassungen
    zu wählen
saving_unwritable = der Browser konnte die Datei nicht schreiben: { $cause }
saving_unreadable = der Browser konnte die Datei nicht lesen: { $cause }
saving_outside = sie liegt nicht in { FORM($folder, "dative") }
