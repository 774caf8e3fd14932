not_in_session_summary = An agent is in a valid agents folder, but this session does not read that folder.
not_in_session_explanation =
    Claude Code reads project agents from each `.claude/agents` between the working folder and the root of the
    repository. It does not look in folders below or beside the working folder. Other folders need `--add-dir`, and a
    plugin needs `--plugin-dir` or `enabledPlugins`. `--safe-mode`, `--setting-sources` and managed settings can turn
    off a whole scope, such as all project agents.
