workspaces_title = Workspaces
workspaces_name = Name of this workspace
workspaces_reset = Reset
workspaces_reset_about = Back to the first example. This workspace stays in the list.
workspaces_exports_hold_secrets = These exports are backups, and hold every secret. To pass the workspace on, use Share.
workspaces_saved = Saved in this browser
workspaces_new = New
workspaces_import = Import…
workspaces_not_imported = Nothing was imported: { $cause }.
# $link reads as the next entry.
workspaces_offline = For a room with no network, { $link }.
workspaces_offline_link = download the playground as one file
