separate_memory_summary = A session that starts in a subfolder gives an agent another memory folder.
separate_memory_explanation =
    Claude Code finds agents in the folders above the one that it starts in, but it keeps their `project` and `local`
    memory in the starting folder's own `.claude`. So in a subfolder the agent does not read the notes at the project's
    root, and writes new ones that a session at the root never sees.

separate_memory_not_read =
    a session that starts in this subfolder gives the agent the separate memory folder { $folder }, so { $usual } is not
    read
separate_memory_help = start Claude Code at the project's root, or write `memory: user` for one folder everywhere
