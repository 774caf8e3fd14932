broken_config_summary = `whichagent.toml` hat einen Fehler, daher verwendet whichagent nichts daraus.
broken_config_explanation =
    Diese Datei gehört whichagent, und Claude Code liest sie nie. Sie muss gültiges TOML sein und darf nur die Schlüssel
    `claude-code`, `args`, `own-fields`, `ignore` und `expect` haben. Bis sie korrigiert ist, gelten ihre Version, Flags
    und Ausnahmen nicht.
broken_config_unused = whichagent verwendet nichts aus dieser Datei, denn { $error }
