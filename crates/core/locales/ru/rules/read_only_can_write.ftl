read_only_can_write_summary = Агент заявляет, что только читает, но у него есть инструменты для записи.
read_only_can_write_explanation =
    Слова в описании или промпте не мешают агенту изменять файлы. Ограничивает его только набор инструментов. Без списка
    `tools` у агента есть Write и Edit. Через Bash он тоже может изменить любой файл, как и встроенный Explore. Один
    лишь Bash даёт здесь только совет, потому что его часто оставляют намеренно.
read_only_can_write_writes_and_runs =
    этот агент заявляет, что только читает, но у него есть { $writers }, и ещё он может изменять файлы через
    { $runners }
read_only_can_write_writes = этот агент заявляет, что только читает, но у него есть { $writers }
read_only_can_write_runs = этот агент заявляет, что только читает, но может изменять файлы через { $runners }
read_only_can_write_claim = заявлено здесь
read_only_can_write_leave_out = уберите { $tools } или ограничьте { $count ->
    [1] его
   *[other] их
} хуком `PreToolUse`
read_only_can_write_remove_memory = удалите поле `memory`, которое их добавляет
read_only_can_write_take_out = уберите их из `tools`
read_only_can_write_fix_remove = Удалить их
read_only_can_write_disallow = добавьте { $count ->
    [1] его
   *[other] их
} в `disallowedTools`
read_only_can_write_fix_disallow = Запретить и { $tools }
read_only_can_write_list_tools = перечислите то, что ему нужно, например `tools: Read, Grep, Glob`
read_only_can_write_fix_only_readers = Оставить только чтение
read_only_can_write_by_skill =
    этот агент заявляет, что только читает, но при каждом запуске выполняется команда из навыка { $skill }, а она может
    изменять файлы
