patch_masked =
    In diesem Patch sind Secrets maskiert, daher lässt er sich nicht anwenden. `--show-secrets` gibt ihn exakt aus, und
    `--fix` wendet ihn an.
patch_would_fix = Würde { $problems } { $problems ->
    [one] Problem
   *[other] Probleme
} in { $files } { $files ->
    [one] Datei
   *[other] Dateien
} beheben.
patch_unsafe_fixes = { $problems ->
    [one] Für { $problems } weiteres Problem gibt es eine Korrektur, die rät oder den Zugriff erweitern könnte.
   *[other] Für { $problems } weitere Probleme gibt es Korrekturen, die raten oder den Zugriff erweitern könnten.
} `--unsafe-fixes` nimmt sie in den Patch auf.
patch_base = Die Pfade des Patches beginnen bei { $base }. Wenden Sie ihn daher mit `git -C { $base } apply` an.
patch_leaves_out = Der Patch lässt { $problems } { $problems ->
    [one] Problem
   *[other] Probleme
} in { $file } aus, denn { $cause }. Geben Sie zum Beheben den eigenen Pfad der Datei an.
patch_link_moves = das ist ein Link, der verschoben werden muss
patch_link_leads_out = das ist ein Link auf { $target }
patch_outside = die Datei liegt außerhalb von { $base }
