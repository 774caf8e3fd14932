call_about =
    Эти значения выбирает Claude, когда делегирует. Ваш выбор здесь сохраняется вместе с рабочим пространством.
call_others = Другие вызовы в этом пространстве
call_more_not_shown = { $count ->
    [one] Не показан ещё { $count } вызов
    [few] Не показано ещё { $count } вызова
   *[other] Не показано ещё { $count } вызовов
}.
call_first = Основной диалог вызывает
call_nested = Тот вызывает
call_remove = Удалить этот вызов
call_not_reached = Сюда дело не доходит.
call_add_nested = Добавить вложенный вызов
call_not_given = не задано
call_background = фон
call_foreground = передний план
call_model = Модель
call_effort = Усилия
call_runs_in = Где работает
call_isolation = Изоляция
call_refused = Отклонён, так как { $refusal }.
call_launches = Запускает `{ $agent }` с { $count ->
    [one] { $count } инструментом
    [few] { $count } инструментами
   *[other] { $count } инструментами
}.
call_teammate_name = Имя участника команды
