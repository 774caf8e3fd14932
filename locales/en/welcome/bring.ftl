bring_title = Bring your agents
bring_paste = Paste an agent's file, or a claude command
bring_check = Check it
bring_folder = Choose a folder…
bring_files = Choose files…
bring_where = Your agents are in `.claude/agents` in your repository, and in `~/.claude/agents`. You can also drop
    files, a folder or a zip anywhere on this page. Nothing leaves your browser.
