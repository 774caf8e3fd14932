wrong_folder_summary = 代理不在 Claude Code 读取代理的文件夹中。
wrong_folder_explanation =
    代理从项目的 `.claude/agents`、`~/.claude/agents` 以及插件根目录下的 `agents` 中读取，层级不限，
    但 `node_modules` 之下的除外。`.claude/agent` 和 `.claude/subagents` 不会被读取。

    创建文件夹后请重启 Claude Code。它能在几秒内发现文件的改动，却发现不了新建的代理文件夹。
wrong_folder_stand_in = 代替此代理运行的是一个既没有工具也没有提示词的代理：{ $why }
wrong_folder_never_read = Claude Code 不会读取此文件：{ $why }
wrong_folder_move = 把它移到 { $folder }；如果该文件夹是新建的，请重启 Claude Code
wrong_folder_fix_move = 移至 { $folder }
