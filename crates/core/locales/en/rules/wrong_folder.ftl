wrong_folder_summary = An agent is not in a folder that Claude Code reads agents from.
wrong_folder_explanation =
    Agents are read from `.claude/agents` in a project, from `~/.claude/agents`, and from `agents` at a plugin's root,
    at any depth but never under `node_modules`. `.claude/agent` and `.claude/subagents` are not read.

    Restart Claude Code after creating the folder. It picks up edits within seconds, but not a new agents folder.

wrong_folder_stand_in = an agent with no tools and no prompt runs in place of this one, because { $why }
wrong_folder_never_read = Claude Code never reads this file, because { $why }
wrong_folder_move = move it to { $folder }, and restart Claude Code if that folder is new
wrong_folder_fix_move = Move to { $folder }
