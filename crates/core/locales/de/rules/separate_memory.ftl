separate_memory_summary = Eine Sitzung, die in einem Unterordner startet, gibt einem Agenten einen anderen Memory-Ordner.
separate_memory_explanation =
    Claude Code findet Agenten in den Ordnern über dem Startordner, legt ihr Memory vom Typ `project` und `local` aber
    im `.claude` des Startordners ab. In einem Unterordner liest der Agent die Notizen an der Projektwurzel also nicht
    und schreibt neue, die eine Sitzung an der Wurzel nie sieht.
separate_memory_not_read =
    eine Sitzung, die in diesem Unterordner startet, gibt dem Agenten den eigenen Memory-Ordner { $folder }, daher wird
    { $usual } nicht gelesen
separate_memory_help =
    starten Sie Claude Code an der Projektwurzel oder schreiben Sie `memory: user` für überall denselben Ordner
