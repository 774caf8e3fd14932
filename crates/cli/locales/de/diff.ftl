diff_accepts_nothing = `--accept { $name }` akzeptiert nichts, da für `{ $name }` nichts fehlschlägt.
diff_unread = `{ $file }` war nicht lesbar, daher kann sich der Zugriff unbemerkt erweitern: { $reason }
diff_earlier_unread =
    Die frühere Fassung von `{ $file }` war nicht lesbar, daher kann sich der Zugriff unbemerkt erweitern: { $reason }
diff_submodule =
    Das Submodul `{ $folder }` hat sich geändert. Das Setup verwendet es, und seine Dateien liegen in keiner Revision
    dieses Repositorys.
diff_private_change = `{ $who }` ändert sich über einen Link auf eine womöglich private Datei, daher wird nichts zitiert.
diff_nothing_changes = Für keinen Agenten ändert sich etwas.
diff_passes = Kein Zugriff wird erweitert, kein neuer Code läuft, und kein Agent fällt aus.
diff_all_accepted = Alles, was fehlschlägt, ist akzeptiert.
diff_fails =
    Diese Änderung ist nicht nachweislich harmlos. Wenn alles, was fehlschlägt, gewollt ist, ergänzen Sie `{ $flag }`.
