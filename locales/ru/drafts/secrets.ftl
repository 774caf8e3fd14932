draft_secret_held = Этот черновик сохранён в вашем браузере, и в нём, похоже, есть секрет: { $place }.
draft_secret_places = { $first } и ещё { $count ->
    [one] { $count } место
    [few] { $count } места
   *[other] { $count } мест
}
draft_secret_session = флаги или переменные сеанса
draft_secret_choose = Выбрать место
draft_secret_remove_file = Убрать этот файл
draft_secret_open_file = Открыть этот файл
draft_secret_open_session = Открыть сеанс
