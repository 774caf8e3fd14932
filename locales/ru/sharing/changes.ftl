changes_title = Скачать изменения
changes_none = Отличий от диска нет. Измените, исправьте, добавьте или переместите файл, и он появится здесь.
changes_agents_flag =
    Агентов из `--agents` нет ни в одном файле. Чтобы получить их, откройте меню «Копировать» на панели «Результат».
changes_nothing_saved = Ничего не сохранено: { $cause }.
changes_wrong_folder = `{ $picked }` — не { $folder }
changes_saved = В `{ $folder }` сохранено { $count ->
    [one] { $count } изменение
    [few] { $count } изменения
   *[other] { $count } изменений
}.
changes_file_not_saved = Файл `{ $file }` не сохранён, так как { $cause }.
changes_include = Включить { $file }
changes_nothing_new = Для { FORM($folder, "genitive") } с прошлого скачивания нет ничего нового
changes_in_folder = { $count ->
    [one] { $count } изменённый файл
    [few] { $count } изменённых файла
   *[other] { $count } изменённых файлов
} в { FORM($folder, "prepositional") }
changes_applied = Прошлые скачанные изменения применены
changes_applied_about = Снимите флажок, чтобы снова получить все изменения.
changes_moved = перемещён из { $from }
changes_added = добавлен
changes_deleted = удалён
changes_changed = изменён
changes_replaced = изменён; это весь новый файл
changes_withheld = Не предлагаются, так как могут заменить настоящий файл
changes_withheld_label = Не предлагаются
changes_withheld_because = Причина: { $cause }.
