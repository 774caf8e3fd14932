draft_list_empty = Пока ничего нет. Рабочее пространство сохраняется начиная с первой правки.
draft_list_detail = { $count ->
    [one] { $count } файл
    [few] { $count } файла
   *[other] { $count } файлов
} · { $time }
draft_list_imported = Из { $file } · { $detail }
draft_list_deleted = Удалено
draft_list_open = { $detail } · открыто
draft_list_delete = Удалить «{ $title }»
draft_list_undo = Отменить
draft_list_undo_deleting = Отменить удаление «{ $title }»
