changes_title = Änderungen sichern
changes_none =
    Nichts weicht von Ihrer Festplatte ab. Was Sie bearbeiten, korrigieren, hinzufügen oder verschieben, erscheint hier.
changes_agents_flag =
    Die Agenten in `--agents` stehen in keiner Datei. Sie erhalten sie über „Kopieren als“ in der Ansicht „Ergebnis“.
changes_nothing_saved = Nichts wurde gespeichert: { CAPITAL($cause) }.
changes_wrong_folder = `{ $picked }` ist nicht { $folder }
changes_saved = { $count } { $count ->
    [one] Änderung
   *[other] Änderungen
} in `{ $folder }` gespeichert.
changes_file_not_saved = `{ $file }` wurde nicht gespeichert, denn { $cause }.
changes_include = { $file } einschließen
changes_nothing_new = Nichts Neues für { FORM($folder, "accusative") } seit Ihrem letzten Download
changes_in_folder = { $count } geänderte { $count ->
    [one] Datei
   *[other] Dateien
} in { FORM($folder, "dative") }
changes_applied = Ich habe meinen letzten Download angewendet
changes_applied_about = Entfernen Sie den Haken, um wieder alle Änderungen zu erhalten.
changes_moved = verschoben von { $from }
changes_added = neu
changes_deleted = gelöscht
changes_changed = geändert
changes_replaced = geändert; dies ist die ganze neue Datei
changes_withheld = Nicht angeboten, da sie eine echte Datei ersetzen könnten
changes_withheld_label = Nicht angeboten
changes_withheld_because = Grund: { CAPITAL($cause) }.
