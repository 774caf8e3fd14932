compare_same_release = Обе версии — { $to }. Укажите другую, например `{ $example }`, или используйте `--timeline`.
compare_from_to = С Claude Code { $from } на { $to }
compare_timeline_advice = `whichagent compare BEFORE AFTER` показывает каждое изменение и его причину.
compare_progress = Перебираем версии: { $done } из { $all }
compare_release_heading = ВЕРСИЯ
compare_date_heading = ДАТА
compare_changes_heading = ЧТО МЕНЯЕТСЯ ДЛЯ ЭТОЙ КОНФИГУРАЦИИ
