draft_list_empty = Noch keine. Ein Workspace wird ab seiner ersten Änderung gespeichert.
draft_list_detail = { $count } { $count ->
    [one] Datei
   *[other] Dateien
} · { $time }
draft_list_imported = Aus { $file } · { $detail }
draft_list_deleted = Gelöscht
draft_list_open = { $detail } · geöffnet
draft_list_delete = { $title } löschen
draft_list_undo = Rückgängig
draft_list_undo_deleting = Löschen von { $title } rückgängig machen
