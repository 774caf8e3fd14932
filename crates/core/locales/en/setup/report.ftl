report_not_needed = it is not a file that sets up agents
report_private = credentials and transcripts are never read
report_not_an_agent = it has none of an agent's fields
report_elsewhere = it looks like an agent, but is not in a folder that Claude Code loads agents from
report_not_opened = it is a folder of packages, build output or another tool's files
report_too_many_documents = there is too much Markdown to look at; drop its own folder to check it
report_declined = you chose not to take it
report_bad_path = its path leads out of its folder
report_unreadable = it could not be read: { $cause }
report_too_large = it is past the limit of { $mebibytes } MiB a file
report_exists = another file was taken as `{ $path }`
report_agent_files = { $count ->
    [one] { $count } agent file
   *[other] { $count } agent files
}
report_settings_files = { $count ->
    [one] { $count } settings file
   *[other] { $count } settings files
}
report_manifests = { $count ->
    [one] { $count } manifest
   *[other] { $count } manifests
}
report_instruction_files = { $count ->
    [one] { $count } instruction file
   *[other] { $count } instruction files
}
report_hook_files = { $count ->
    [one] { $count } hook file
   *[other] { $count } hook files
}
report_server_names = { $count ->
    [one] { $count } MCP server name
   *[other] { $count } MCP server names
}
report_skills = { $count ->
    [one] { $count } skill or command
   *[other] { $count } skills and commands
}
report_found_nothing = Found no agent files, settings or plugins.
# $contents is a list of the counts above.
report_took = Took { $contents }.
report_left_out = Left out { $count ->
    [one] { $count } file or folder
   *[other] { $count } files and folders
}.
