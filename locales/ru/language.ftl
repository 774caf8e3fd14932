language_switch = Язык
language_not_fetched = Не удалось загрузить этот язык.
