draft_import_no_export =
    das ist kein exportierter Workspace; um den Inhalt zu übernehmen, legen Sie die Datei auf der Seite ab
draft_import_incomplete =
    `{ $file }` würde fehlen ({ $reason }); um den Inhalt zu übernehmen, legen Sie die Datei auf der Seite ab
