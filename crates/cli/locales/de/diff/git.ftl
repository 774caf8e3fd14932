git_cannot_run = git lässt sich nicht ausführen
git_failed = git ist fehlgeschlagen: { $complaint }
git_no_output = git liefert keine Ausgabe
git_no_contents = git hat den Inhalt nicht
