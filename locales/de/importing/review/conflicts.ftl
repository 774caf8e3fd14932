conflicts_title = Zwei Fassungen von { $count } { $count ->
    [one] Datei
   *[other] Dateien
}
conflicts_about =
    Zeilen mit − stammen aus dem Workspace, Zeilen mit + von Ihrer Festplatte. Behalten Sie die Fassung des Workspace,
    ersetzt das nächste Speichern die der Festplatte. Nehmen Sie die der Festplatte, bleibt die andere in der Liste der
    Workspaces.
conflicts_deleted_here = hier gelöscht
conflicts_deleted_on_disk = auf der Festplatte gelöscht
conflicts_for_all = Für alle
conflicts_all_files = Alle Dateien
conflicts_keep_ours = Workspace behalten
conflicts_take_theirs = Festplatte nehmen
