paste_empty = в буфере обмена нет ни текста, ни файла
paste_unrecognised =
    Ничего не изменено: это не файл агента, не файл настроек, не команда `claude` и не JSON для `--agents`.
paste_like_agent = Вставлено как текст. Похоже на агента.
paste_like_agents_json = Вставлено как текст. Похоже на JSON для `--agents`.
paste_like_settings = Вставлено как текст. Похоже на файл настроек.
paste_like_command = Вставлено как текст. Похоже на команду `claude`.
paste_add_anyway = Всё равно добавить как агента
paste_as_new_file = Добавить как новый файл
paste_as_agents_flag = Использовать как --agents
paste_as_session = Использовать как сеанс
paste_took_session_and_agents = Сеанс и его агенты взяты из вставленной команды.
paste_took_session = Сеанс взят из вставленной команды.
paste_took_agents_json = Вставленные агенты помещены в область `--agents`.
paste_added_settings = Вставленные настройки добавлены как { $file }.
paste_added_agent = Вставленный агент добавлен как { $file }.
