wrong_folder_summary = An agent is not in a folder that Claude Code reads agents from.
wrong_folder_explanation =
    Agents are read from `.claude/agents` in a project, from `~/.claude/agents`, and from `agents` at a plugin's root,
    at any depth but never under `node_modules`. `.claude/agent` and `.claude/subagents` are not read.

    Restart Claude Code after creating the folder. It picks up edits within seconds, but not a new agents folder.
