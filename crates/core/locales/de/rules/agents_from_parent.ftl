agents_from_parent_summary = Ein Ordner mit eigenem `.claude` erhält auch die Agenten der Ordner darüber.
agents_from_parent_explanation =
    Claude Code liest jeden Ordner `.claude/agents` vom Arbeitsordner bis zur Wurzel des Repositorys. Ein Agent in einem
    näheren Ordner ersetzt einen gleichnamigen weiter oben, aber alle anderen von oben werden weiterhin geladen. Um
    einen zu verbergen, tragen Sie die deny-Regel `Agent(name)` in eine Einstellungsdatei ein.
agents_from_parent_also_gets = eine Sitzung in { $folder } erhält auch { $agents } aus einem Ordner darüber
