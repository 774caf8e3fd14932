ways_save = In Ordner speichern
ways_patch = Patch herunterladen
ways_zip = ZIP herunterladen
ways_claude_folder = { FORM() ->
    [dative] dem Ordner `~/.claude`
    [accusative] den Ordner `~/.claude`
   *[other] der Ordner `~/.claude`
}
ways_save_advice =
    Wählen Sie { FORM($folder, "accusative") }, und diese Änderungen werden dorthin geschrieben. Eine Datei, die sich
    auf Ihrer Festplatte geändert hat, bleibt unberührt.
ways_file = { $name } herunterladen
ways_file_advice = Speichern Sie die Datei als `{ $file }` in { FORM($folder, "dative") }.
ways_patch_advice =
    Führen Sie in { FORM($folder, "dative") } diesen Befehl aus: `git apply ~/Downloads/{ $stem }.patch`
ways_zip_advice = Entpacken Sie das Archiv in { FORM($folder, "dative") } und ersetzen Sie die vorhandenen Dateien.
ways_no_patch =
    Ein Patch braucht den alten Text jeder Datei, und der Browser hat einen Text, aus dem Sie ein Secret gelöscht haben,
    nicht aufbewahrt. Für einen Patch öffnen Sie den Ordner erneut.
ways_no_zip =
    Eine ZIP-Datei kann nichts löschen oder verschieben. Solange eine solche Änderung angehakt ist, gibt es daher keine.
