releases_about = Версия Claude Code, для которой даны эти прогнозы. whichagent — не продукт Anthropic.
releases_picker = Версия Claude Code
releases_latest = Последняя ({ $release })
releases_unknown = { $release } (неизвестна)
releases_pinned = Это рабочее пространство закреплено за Claude Code { $release }. Последняя версия — { $latest }.
releases_see_latest = Посмотреть на последней
releases_compare = Сравнить версии
releases_from = С версии
releases_to = На версию
releases_current = показана на странице
releases_switch_to = Перейти на { $release }
releases_no_difference =
    Для этого рабочего пространства { $before } и { $after } не различаются ни в чём из того, что мы моделируем.
releases_show_more = Показать ещё (осталось { $count })
releases_main_conversation = Основной диалог
releases_definition = определение
releases_no_such_agent = Такого агента нет.
releases_change = { $is_built_in ->
    [true] (встроенный) { $change }
   *[false] { $change }
}
releases_by_default = по умолчанию
releases_from_origin = источник: { $origin }
releases_tools = инструменты, которых нет в другой версии
releases_tools_missing = нет в { $release }: { $cause }
releases_no_tools = нет
releases_timeline = Хронология
releases_widens_access = расширяет доступ
releases_timeline_working = Перебираем версии…
releases_timeline_agent = Отслеживать
releases_timeline_every_agent = Все агенты
releases_timeline_found_for_agent = Начиная с { $oldest } для этого агента { $count ->
    [0] ничего не меняется
    [one] что-то меняется в { $count } версии
    [few] что-то меняется в { $count } версиях
   *[other] что-то меняется в { $count } версиях
}.
releases_timeline_found = Начиная с { $oldest } для этого рабочего пространства { $count ->
    [0] ничего не меняется
    [one] что-то меняется в { $count } версии
    [few] что-то меняется в { $count } версиях
   *[other] что-то меняется в { $count } версиях
}.
