workspaces_title = Workspaces
workspaces_name = Name dieses Workspace
workspaces_reset = Zurücksetzen
workspaces_reset_about = Zurück zum ersten Beispiel. Dieser Workspace bleibt in der Liste.
workspaces_exports_hold_secrets =
    Diese Exporte sind Sicherungen und enthalten alle Secrets. Zum Weitergeben des Workspace verwenden Sie „Teilen“.
workspaces_saved = In diesem Browser gespeichert
workspaces_new = Neu
workspaces_import = Importieren…
workspaces_not_imported = Nichts wurde importiert: { CAPITAL($cause) }.
workspaces_offline = Für einen Raum ohne Netz können Sie { $link }.
workspaces_offline_link = den Playground als eine Datei herunterladen
