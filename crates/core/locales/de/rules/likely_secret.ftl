likely_secret_summary = Eine Datei, die geteilt werden soll, enthält offenbar ein Secret.
likely_secret_explanation =
    Agentendateien und die `settings.json` eines Projekts werden meist eingecheckt, und ein Prompt wird an das Modell
    gesendet. Legen Sie das Secret in eine Umgebungsvariable und verweisen Sie mit `${"{"}NAME{"}"}` darauf. Wurde die
    Datei je geteilt, ersetzen Sie das Secret.
likely_secret_found = das sieht aus wie { $kind }, und jeder, der die Datei erhält, kann es lesen
likely_secret_help = legen Sie es in eine Umgebungsvariable und schreiben Sie hier `${"{"}NAME{"}"}`
likely_secret_other_label = das ebenfalls
