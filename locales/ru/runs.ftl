runs_title = Что запускалось на самом деле
runs_open = Открыть стенограммы…
runs_open_detail = Узнать из `~/.claude/projects`, что запускалось на самом деле
runs_cancel = Отмена
runs_close = Закрыть стенограммы
runs_invitation =
    Откройте папку `~/.claude/projects`, чтобы узнать, какие модели и инструменты каждый агент использовал на самом
    деле, сколько токенов потратил и какие агенты ни разу не запускались.
runs_privacy =
    Браузер может предупредить о загрузке на сайт, но файлы только читаются в этой вкладке. Остаются лишь числа, имена и
    время, и они не попадают ни в черновики, ни в ссылки, ни в экспорт. Если в окне выбора не видно `.claude`, введите
    путь (на Mac сначала нажмите Cmd+Shift+G).
runs_nothing_found = В этой папке нет стенограмм. Выберите `~/.claude/projects` или папку одного из проектов в ней.
runs_reading = Чтение стенограмм…
runs_unreadable = Не удалось дочитать { $count ->
    [one] { $count } файл
    [few] { $count } файла
   *[other] { $count } файлов
}, поэтому числа могут быть занижены. Так бывает, когда сеанс ещё идёт.
runs_project = Проект, которому соответствует это рабочее пространство
runs_all_projects = Учитывать и другие проекты
runs_all_projects_about = В них могут быть другие агенты с теми же именами.
runs_by_agent = Токены по агентам
runs_tokens_in_runs = { $tokens } за { $runs ->
    [one] { $runs } запуск
    [few] { $runs } запуска
   *[other] { $runs } запусков
}
runs_main_conversation = Основной диалог
runs_not_as_predicted = Часть запусков разошлась с прогнозом
runs_over_time = Токены по дням
runs_column = { $day } — токенов: { $tokens }
runs_peak = { $days ->
    [1] Максимум токенов за день: { $tokens }
    [one] Максимум токенов за { $days } день: { $tokens }
    [few] Максимум токенов за { $days } дня: { $tokens }
   *[other] Максимум токенов за { $days } дней: { $tokens }
}
runs_idle_title = Ни разу не запускались
runs_idle_agent = { $name }: { $why }
runs_never_ran = Он ни разу не запускался. { $why }
runs_missed_title = Вызовы, не дошедшие до агента
runs_narrowed = Строка `tools` агента { $name } сужена.
