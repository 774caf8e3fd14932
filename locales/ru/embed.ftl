embed_unknown_panel = `show={ $panel }` ни на что не указывает: допустимы `{ $file }` или одна из панелей { $panels }
embed_failure = Этот встроенный пример нельзя показать
embed_failure_advice = Нужно исправить страницу, в которую он встроен.
embed_reset = Сбросить
embed_open = Открыть на площадке
embed_was_reset = Встроенный пример сброшен.
