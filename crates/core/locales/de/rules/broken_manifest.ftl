broken_manifest_summary =
    Die `plugin.json` eines Plugins hat einen Fehler, daher fehlen das Plugin oder einige seiner Agenten.
broken_manifest_explanation =
    `plugin.json` muss striktes JSON sein und `name` enthalten. Gibt es den Schlüssel `agents`, liest Claude Code nur
    die dort aufgeführten Dateien. Jeder Eintrag muss der Pfad einer Markdown-Datei sein und mit `./` beginnen, wie
    `./agents/reviewer.md`. Ist ein Eintrag ein Ordner, wird das ganze Plugin nicht geladen. Ohne den Schlüssel liest
    Claude Code den ganzen Ordner `agents` des Plugins.

    Ein Plugin wird auch nicht geladen, wenn seine Hooks für `PreToolUse` oder `PermissionRequest` die falsche Form
    haben oder am falschen Ort stehen. Auch die `marketplace.json` eines Marketplace muss striktes JSON sein.
broken_manifest_plugin_dropped = Claude Code verwirft dieses ganze Plugin, denn { $reason }
broken_manifest_file_missing = { $name } ist nicht unter den Dateien des Plugins und definiert daher keinen Agenten
broken_manifest_installed_list = kein installiertes Plugin wird geladen, weil diese Liste kein striktes JSON ist: { $error }
broken_manifest_marketplace =
    aus diesem Marketplace lässt sich kein Plugin installieren, weil er kein striktes JSON ist: { $error }
broken_manifest_folder_help =
    führen Sie jede Datei auf oder entfernen Sie diesen Schlüssel, damit Claude Code den ganzen Ordner `agents` liest
broken_manifest_list_files = Dateien aufführen
