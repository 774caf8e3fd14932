edits_shared = Dateien außerhalb dieses Projekts, die auch andere Projekte lesen
