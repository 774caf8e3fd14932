bring_title = Eigene Agenten mitbringen
bring_paste = Agentendatei oder claude-Befehl einfügen
bring_check = Prüfen
bring_folder = Ordner wählen…
bring_files = Dateien wählen…
bring_where =
    Ihre Agenten liegen in `.claude/agents` in Ihrem Repository und in `~/.claude/agents`. Sie können Dateien, einen
    Ordner oder eine ZIP-Datei auch irgendwo auf dieser Seite ablegen. Nichts verlässt Ihren Browser.
