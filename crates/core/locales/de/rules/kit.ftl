finding_also_here = auch hier
finding_did_you_mean = meinten Sie { $meant }?
finding_file_is_skipped = Claude Code überspringt diese Datei, denn { $cause }
finding_plugin_agent_loses_fields = dieser Plugin-Agent verliert alle Felder und erhält alle Tools, denn { $cause }
finding_may_be_new = in Claude Code { $release } gilt: { $finding }; in Ihrer neueren Version kann es neu sein
finding_more_names = { $count } mehr
edits_comment_out = Auskommentieren
edits_rename_key = In `{ $name }` umbenennen
edits_change_to = In `{ $name }` ändern
fences_drop_code_fence = { $title } und den { $language }-Code-Fence entfernen
fences_put_around_fields = Felder mit `---` umschließen
json_code_fence_help = der Code-Fence um das JSON gehört nicht in die Datei
json_strict_help = JSON erlaubt keinen Kommentar und kein Komma vor `{"}"}` oder `]`
json_remove_comments = Kommentare entfernen
json_remove_trailing_comma = Letztes Komma entfernen
hooks_events_help = schreiben Sie `hooks` als Map, mit jedem Ereignis direkt darunter
hooks_shape_help =
    schreiben Sie `"{ $event }": [{"{"} "hooks": [{"{"} "type": "command", "command": … {"}"}] {"}"}]`, mit einem
    etwaigen `matcher` neben dem inneren `hooks`
hooks_reshape = In diese Form bringen
