untrusted_folder_summary =
    Hooks und MCP-Server in der Datei eines Projektagenten wirken nur in einem vertrauenswürdigen Ordner.
untrusted_folder_explanation =
    Hooks und MCP-Server aus einer Agentendatei führen Befehle aus dem Repository aus. Claude Code lässt sie daher weg,
    bis Sie den Vertrauensdialog für diesen Ordner bestätigt haben. Der Agent selbst läuft trotzdem, ohne jeden Hook,
    der ein Tool blockiert hätte.
untrusted_folder_hooks = diese Hooks laufen nicht, weil der Ordner nicht als vertrauenswürdig gilt
untrusted_folder_server = dieser Server startet nicht, weil der Ordner nicht als vertrauenswürdig gilt
untrusted_folder_accept = starten Sie Claude Code einmal in diesem Ordner und bestätigen Sie den Vertrauensdialog
