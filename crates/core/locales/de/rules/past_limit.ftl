past_limit_summary = Die Eingabe überschreitet ein Limit von whichagent und wird nicht geprüft.
past_limit_explanation =
    whichagent liest bis zu 2 MiB je Datei, 5.000 Dateien und 64 MiB je Workspace, 64 Verschachtelungsebenen und 10.000
    YAML-Knoten aus Aliassen. Das sind unsere Limits: Was Claude Code mit solchen Eingaben tut, ist nicht bekannt.
past_limit_file = diese Datei wird nicht geprüft, denn { $fault }
