review_title = Import prüfen
review_refresh = Workspace aktualisieren
review_add = Dateien hinzufügen
review_apply = Änderungen anwenden
review_cancel = Abbrechen
review_close = Schließen
review_unsettled = Wählen Sie zuerst für { $count } { $count ->
    [one] Datei
   *[other] Dateien
} eine Fassung.
review_refreshes = { $count ->
    [0] Ihre Änderungen bleiben.
    [one] Ihre Änderungen bleiben, und was sich nur auf der Festplatte geändert hat, kommt dazu: { $count } Datei.
   *[other] Ihre Änderungen bleiben, und was sich nur auf der Festplatte geändert hat, kommt dazu: { $count } Dateien.
}
review_adds = Hinzugefügt wird Folgendes: { $contents }. Nichts wird hochgeladen.
review_added = Hinzugefügt: { $contents }.
review_leave_some_out = lassen Sie einige Dateien weg, denn { $cause }
review_hidden_folder =
    Falls dieser Ordner einen Ordner `.claude` hat, hat der Browser ihn verborgen, wie Safari es tut. Legen Sie den
    Ordner `.claude` selbst oder eine ZIP-Datei des Projekts ab. Im Finder zeigt Befehl-Umschalt-Punkt versteckte
    Ordner.
review_same_folder = Das ist wieder { $folder }
review_same_folder_about = Entfernen Sie den Haken, wenn es andere Dateien mit denselben Namen sind.
review_own_workspace = Diese Dateien als eigenen Workspace öffnen
review_own_workspace_about = Der geöffnete Workspace bleibt dann unverändert in der Liste der Workspaces.
review_export = Das ist ein exportierter Workspace. Er wird als eigener geöffnet.
review_none_chosen = Keine Datei ist ausgewählt.
review_none_found = Keine Agentendateien, Einstellungen oder Plugins gefunden.
review_too_late =
    Sie haben den Workspace seitdem bearbeitet. Um diesen Import zu ändern, machen Sie ihn rückgängig und legen die
    Dateien erneut ab.
