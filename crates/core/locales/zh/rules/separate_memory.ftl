separate_memory_summary = 在子文件夹中启动的会话，会给代理另一个记忆文件夹。
separate_memory_explanation =
    Claude Code 能找到启动目录的上级文件夹中的代理，
    但会把它们的 `project` 和 `local` 记忆存放在启动目录自己的 `.claude` 中。因此在子文件夹中，
    代理读不到项目根目录下的笔记，它新写的笔记，根目录下的会话也永远看不到。
separate_memory_not_read = 在此子文件夹中启动的会话会给代理单独的记忆文件夹 { $folder }，因此不会读取 { $usual }
separate_memory_help = 在项目根目录启动 Claude Code，或写 `memory: user`，让各处共用一个文件夹
