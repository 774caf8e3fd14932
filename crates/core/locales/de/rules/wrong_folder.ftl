wrong_folder_summary = Ein Agent liegt in keinem Ordner, aus dem Claude Code Agenten liest.
wrong_folder_explanation =
    Agenten werden aus `.claude/agents` eines Projekts, aus `~/.claude/agents` und aus `agents` an der Wurzel eines
    Plugins gelesen, in jeder Tiefe, aber nie unter `node_modules`. `.claude/agent` und `.claude/subagents` werden nicht
    gelesen.

    Starten Sie Claude Code neu, nachdem Sie den Ordner angelegt haben. Änderungen bemerkt es in Sekunden, einen neuen
    Agentenordner aber nicht.
wrong_folder_stand_in = statt dieses Agenten läuft einer ohne Tools und ohne Prompt, denn { $why }
wrong_folder_never_read = Claude Code liest diese Datei nie, denn { $why }
wrong_folder_move = verschieben Sie sie nach { $folder } und starten Sie Claude Code neu, falls dieser Ordner neu ist
wrong_folder_fix_move = Nach { $folder } verschieben
