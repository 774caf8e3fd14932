map_empty = Ни в одном из этих файлов агенты не упоминаются.
map_what_counts =
    Карта учитывает `subagent_type`, `@agent-…` и имена агентов в тексте команд, навыков, промптов и файлов инструкций,
    поле `agent` навыка и фильтры хуков.
map_views = Что показано на карте
map_view_broken = Сломанные ({ $count })
map_view_all = Все ({ $count })
map_no_neighbours =
    Этот агент нигде не упомянут и сам не упоминает других. Claude всё равно может выбрать его по описанию.
map_none_broken = Заведомо сломанных ссылок нет.
map_no_match = Под фильтр не подходит ни одно имя.
map_copy = Копировать как Mermaid
map_copied = Карта скопирована как Mermaid.
map_filter = Фильтр карты
map_filter_placeholder = Фильтр по имени
map_show_more = Показать ещё (осталось { $count })
map_in_words = Работающие связи, словами
map_connection = { CAPITAL($from) } { $is_agent ->
    [true] ведёт к
   *[false] ссылается на
} `{ $name }`.
map_cannot_delegate = У него нет инструмента Agent, поэтому сделать этот вызов он не может.
map_gains_access = Это расширяет доступ: запущенный агент может ещё и { $capabilities }.
map_may_be_on_disk = Здесь он не определён ни в одном файле, но может быть определён у вас на диске.
map_badge_broken = Сломано
map_badge_more_access = Доступ шире
map_badge_not_checked = Не проверено
map_more_lines = и ещё { $count ->
    [one] { $count } строка
    [few] { $count } строки
   *[other] { $count } строк
}
map_picture = Карта в виде схемы
