not_in_session_summary = An agent is in a valid agents folder, but this session does not read that folder.
not_in_session_explanation =
    Claude Code reads project agents from each `.claude/agents` between the working folder and the root of the
    repository. It does not look in folders below or beside the working folder. Other folders need `--add-dir`, and a
    plugin needs `--plugin-dir` or `enabledPlugins`. `--safe-mode`, `--setting-sources` and managed settings can turn
    off a whole scope, such as all project agents.

not_in_session_unread = this session does not read this agent, because { $why }
not_in_session_start_there_or_move =
    start Claude Code in that folder, or move the file to the repository's own `.claude/agents`
not_in_session_start_there_or_add = start Claude Code in that folder, or give it with `--add-dir`
not_in_session_add_folder = give the folder with `--add-dir`; the `additionalDirectories` setting does not load agents
not_in_session_move_file = move the file to `agents` in that folder
not_in_session_rename = give it another `name`
not_in_session_add_to_manifest = add it to `agents` in `plugin.json`, or remove that key
not_in_session_install_plugin = install the plugin, or give its folder with `--plugin-dir`
not_in_session_fix_manifest = fix the plugin's `plugin.json`
# The label of a related place.
not_in_session_cause = the cause
