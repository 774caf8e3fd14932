memory_adds_tools_summary = `memory` добавляет к списку `tools` инструменты Read, Write и Edit.
memory_adds_tools_explanation =
    Агент хранит заметки в файлах, поэтому `memory` даёт ему нужные для этого инструменты. Это обычные инструменты, и
    работают они с любым файлом. Агенту, который не должен изменять файлы, не задавайте `memory`.
memory_adds_tools_for_any_file = `memory` даёт этому агенту ещё и { $tools }, причём для любых файлов
memory_adds_tools_help =
    удалите `memory`, если он не должен изменять файлы, а если может — перечислите эти инструменты в `tools`
memory_adds_tools_remove = Удалить `memory`
