desk_conflict = Another tab changed this workspace, so your edits go on in a copy. Both are kept.
desk_deleted_elsewhere = Another tab deleted this workspace. It lasts as long as this tab, unless you keep or edit it.
# Read aloud before the open workspace's name.
desk_workspaces_prefix = Workspaces:
desk_status_deleted = Deleted
desk_status_not_saved = Not saved
desk_status_saved = Saved
desk_status_example = Example
desk_status_link = From a link
desk_status_new = New
desk_workspaces = Workspaces
desk_download = Download it
desk_keep = Keep it
desk_way_out = Go to the playground
desk_others_untouched = Your other workspaces are untouched.
