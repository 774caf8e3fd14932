## Each completes "because …".

unread_extension = its name does not end in lower-case `.md`
unread_node_modules = it is under `node_modules`
unread_misnamed_folder = `{ $folder }` is not a folder that agents are read from
unread_stray = it is in no agents folder
unread_outside_cwd = its `.claude` is not between the working folder and the repository's root
unread_not_added = its folder is not given with `--add-dir`
unread_user_folder_moved = `CLAUDE_CONFIG_DIR` moves the user folder elsewhere
unread_reserved_name = an agent from outside the trusted project cannot take a built-in's name
unread_turned_off = { $origin } leaves it out
unread_terminal_only = only a terminal session has it
unread_not_in_manifest = the manifest's `agents` list replaces the folder, and does not name it
