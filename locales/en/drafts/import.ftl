# Both complete "Nothing was imported: …".
draft_import_no_export = this is not an exported workspace; to take what it holds, drop it on the page
draft_import_incomplete = `{ $file }` would be left out ({ $reason }); to take what it holds, drop it on the page
