wrong_folder_summary = Агент лежит не в той папке, откуда Claude Code читает агентов.
wrong_folder_explanation =
    Агенты читаются из `.claude/agents` в проекте, из `~/.claude/agents` и из `agents` в корне плагина, на любой
    глубине, но не внутри `node_modules`. Папки `.claude/agent` и `.claude/subagents` не читаются.

    Создав папку, перезапустите Claude Code. Правки он подхватывает за секунды, а новую папку агентов — нет.
wrong_folder_stand_in = вместо этого агента работает агент без инструментов и промпта, так как { $why }
wrong_folder_never_read = Claude Code не читает этот файл, так как { $why }
wrong_folder_move = перенесите его в { $folder } и, если эта папка новая, перезапустите Claude Code
wrong_folder_fix_move = Перенести в { $folder }
