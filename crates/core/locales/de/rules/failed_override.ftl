failed_override_summary = Eine Definition soll offenbar eine andere ersetzen und tut es nicht.
failed_override_explanation =
    Ein Agent ersetzt einen anderen nur, wenn `name` bei beiden genau gleich ist, auch in der Großschreibung. Der
    Dateiname zählt nicht. Ein Plugin-Agent heißt `plugin:name`, ersetzt also nie einen anderen und wird nie ersetzt.
    Eine Datei, die nicht geladen wird, ersetzt nichts, und stattdessen läuft die nächste Definition dieses Namens.
failed_override_not_loaded = { $winner } läuft stattdessen, weil diese Datei nicht geladen wird
failed_override_names_differ = { $name } ersetzt { $other } nicht: Die Namen sind verschieden, also kann Claude beide verwenden
failed_override_plugin_help = ein Plugin-Agent heißt `plugin:name`, ersetzt also nie einen anderen und wird nie ersetzt
failed_override_name_help = um ihn zu ersetzen, schreiben Sie genau { $name }
failed_override_file_name = diese Datei ersetzt { $name } nicht, weil nur das Feld `name` zählt
failed_override_other_label = die andere Definition
