amount_thousands = { $whole },{ $tenth } тыс.
amount_millions = { $whole },{ $tenth } млн
duration_seconds = { $seconds },{ $tenth } с
duration_minutes = { $minutes } мин { $seconds } с
duration_hours = { $hours } ч { $minutes } мин
counted = { $what } ({ $count })
basis_of_one_day = По данным { $sessions ->
    [one] { $sessions } сеанса
    [few] { $sessions } сеансов
   *[other] { $sessions } сеансов
} за { $day }.
basis_of_period = По данным { $sessions ->
    [one] { $sessions } сеанса
    [few] { $sessions } сеансов
   *[other] { $sessions } сеансов
} с { $first } по { $last }.
basis_none = Сеансы не найдены. По умолчанию Claude Code удаляет стенограммы через 30 дней.
gaps_lines =
    Часть строк (всего их { $lines }) пропущена, поэтому числа могут быть занижены. Обрезанных или повреждённых:
    { $broken }, неизвестного вида: { $unknown }.
gaps_runs = { $unnamed ->
    [one] Не учтена { $unnamed } стенограмма
    [few] Не учтены { $unnamed } стенограммы
   *[other] Не учтено { $unnamed } стенограмм
} субагентов: неизвестно, { $unnamed ->
    [1] какой это был агент
   *[other] какие это были агенты
}.
row_runs = Запуски
row_callers = Кто вызывал
row_models = Модели
row_efforts = Усилия
row_tools = Инструменты
row_refused = Отказы
row_turns = Ходы
row_time = Время
row_tokens = Токены
row_context = Начальный контекст
value_runs = { $runs }, последний — { $last }
value_no_tools = нет
value_sum = всего { $all }, примерно { $each } на запуск
value_tokens = вход: { $input }, выход: { $output }, чтение из кэша: { $read }, запись в кэш: { $written }
value_context = токенов: { $tokens } (медиана)
caller_main = основной диалог
caller_session = никто: он вёл сеанс
caller_unknown = неизвестно кто
agreement = Модель, усилия и инструменты совпали с прогнозом в { $agreed } из { $compared ->
    [one] { $compared } запуска
    [few] { $compared } запусков
   *[other] { $compared } запусков
}.
difference_ran = Он запускался { $runs ->
    [one] { $runs } раз
    [few] { $runs } раза
   *[other] { $runs } раз
}, хотя по нашему прогнозу вызов до него дойти не может.
difference_model = В { $runs ->
    [one] { $runs } запуске
    [few] { $runs } запусках
   *[other] { $runs } запусках
} использовалась модель { $seen }, а по прогнозу для тогдашней версии — { $predicted }.
difference_effort = В { $runs ->
    [one] { $runs } запуске
    [few] { $runs } запусках
   *[other] { $runs } запусках
} уровень усилий был { $seen }, а по прогнозу — { $predicted }.
difference_any_effort = В { $runs ->
    [one] { $runs } запуске
    [few] { $runs } запусках
   *[other] { $runs } запусках
} уровень усилий был { $seen }, а по прогнозу он не передаётся.
difference_had_tool = В { $runs ->
    [one] { $runs } запуске
    [few] { $runs } запусках
   *[other] { $runs } запусках
} использовался { $tool }, хотя по прогнозу у агента его нет.
difference_lacked_tool = В { $runs ->
    [one] { $runs } запуске
    [few] { $runs } запусках
   *[other] { $runs } запусках
} не было { $tool }, хотя по прогнозу у агента он есть.
cause_call = Так было задано в вызове.
cause_caller = Это объясняется тем, кто его вызвал и какие модель и уровень усилий были тогда у вызывающего.
cause_other_project = Это было в другом проекте, где свои агенты и настройки.
cause_other_definition = Вероятно, тогда побеждало другое определение — из { $file }.
cause_built_in = Вероятно, тогда побеждало другое определение — встроенное.
cause_changed = С тех пор файл { $file } изменился.
cause_no_definition =
    Сейчас определение с таким именем не загружается: значит, оно удалено, сломано или было задано флагом.
cause_other_release = Мы этого не ожидали, но версию Claude Code { $version } мы не проверяли.
cause_undated =
    Мы этого не ожидали, если только с тех пор не изменились файлы или у сеанса не было других флагов или переменных.
cause_unexpected = Мы этого не ожидали. Если флаги, переменные и настройки сеанса были теми же, наш прогноз неверен.
idle_no_sessions = Нет сеансов, в которых он мог бы запуститься.
idle_calls_missed = Его вызывали, но ни один вызов до него не дошёл.
idle_new = Его файл последний раз записан после этих сеансов, так что он, возможно, просто слишком новый.
idle_description = Claude ни разу его не выбрал, и причина может быть в описании. { $finding }
idle_not_chosen =
    Его можно вызвать, но Claude ни разу его не выбрал. Claude ориентируется на `description`, поэтому укажите там,
    когда его использовать.
missed_calls = { $calls ->
    [one] { $calls } вызов { $agent } не дошёл
    [few] { $calls } вызова { $agent } не дошли
   *[other] { $calls } вызовов { $agent } не дошли
} до агента (вызывал { $caller }).
missed_refused = Вызывающий получил ошибку, а по нынешним файлам причину не видно.
missed_no_transcript = Запуск в фоне не оставил стенограммы, а по нынешним файлам причину не видно.
proposal_unused = За { $runs ->
    [one] { $runs } запуск
    [few] { $runs } запуска
   *[other] { $runs } запусков
} он ни разу не использовал { $tools }. Сужение строки `tools` — небезопасное исправление: будущей задаче может понадобиться больше.
proposal_more_tools = ещё { $count ->
    [one] { $count } инструмент
    [few] { $count } инструмента
   *[other] { $count } инструментов
}
proposal_other_projects = Он работает и в других проектах, чьи запуски здесь не учтены.
basis_only_earlier = Настолько недавних сеансов нет. `--since` исключает { $sessions ->
    [one] { $sessions } более ранний сеанс
    [few] { $sessions } более ранних сеанса
   *[other] { $sessions } более ранних сеансов
}.
cause_does_not_load = Его файл { $file } сейчас не загружается. { $why }
idle_ran_earlier = Последний запуск был { $day }, и `--since` его исключает.
