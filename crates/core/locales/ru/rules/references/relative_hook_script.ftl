relative_hook_script_summary = Хук указывает скрипт относительным путём, который верен только в одной папке.
relative_hook_script_explanation =
    Хук выполняется в той папке, где Claude работает в этот момент. Она меняется, когда Claude выполняет `cd`, а агент с
    `isolation: worktree` работает в отдельной копии, где есть только закоммиченные файлы. Хук, чей скрипт не найден,
    даёт сбой, а при сбое большинство защитных хуков пропускают инструмент. Начните путь с `"$CLAUDE_PROJECT_DIR"/`, а в
    плагине — с `"$CLAUDE_PLUGIN_ROOT"/`.
relative_hook_script_not_found = { $script } не найдётся, как только сменится рабочая папка, например после `cd`, и { $is_guard ->
    [true] этот защитный хук будет пропущен или даст сбой
   *[false] этот хук даст сбой
}
relative_hook_script_help = начните путь с `"${ $anchor }"/`
relative_hook_script_anchor = Начать с `${ $anchor }`
