runs_about = Показать рядом с прогнозом, что каждый агент делал на самом деле, по стенограммам Claude Code
runs_name = Показать только этого агента
runs_since =
    Учитывать только то, что было начиная с даты по UTC (`2026-03-01`) или за последние часы, дни или недели (`12h`,
    `7d`, `2w`)
runs_all_projects = Учитывать сеансы всех проектов, а не только этого проекта и его worktree
runs_fix = С `--unsafe-fixes` записать суженные строки `tools`
runs_unsafe_fixes = С `--fix` согласиться с тем, что отнятый инструмент может понадобиться в будущей задаче
runs_unreadable_since =
    укажите дату, например `2026-03-01`, или число часов, дней или недель, например `12h`, `7d` или `2w`
runs_no_user_folder =
    не удаётся найти стенограммы Claude Code: команде `runs` нужна конфигурация самого этого компьютера с домашней
    папкой или `CLAUDE_CONFIG_DIR`, и `--workspace` с ней не работает
runs_unknown_agent =
    агента с именем { $name } нет, и агент с таким именем не запускался и не вызывался. Всех перечисляет
    `whichagent runs`.
runs_unreadable = не удаётся прочитать { $file }: { $error }
runs_looked_in = { $all_projects ->
    [true] Стенограммы искались в { $folder }.
   *[false] Стенограммы этого проекта искались в { $folder }. `--all-projects` учитывает и другие проекты.
}
runs_runs_heading = ЗАПУСКИ
runs_main_conversation = (основной диалог)
runs_prediction_label = Прогноз
runs_unused_label = Не использованы
runs_idle_heading = Ни разу не запускались
runs_missed_heading = Вызовы, не дошедшие до агента
runs_how_to_narrow = `whichagent runs NAME --fix --unsafe-fixes` записывает суженную строку `tools` агента.
runs_idle_since_heading = Не запускались за это время
runs_narrowed = Удалено: { $tools }. Теперь в его файле такая строка:
