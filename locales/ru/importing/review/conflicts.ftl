conflicts_title = Две версии у { $count ->
    [one] { $count } файла
    [few] { $count } файлов
   *[other] { $count } файлов
}
conflicts_about =
    Строки с − взяты из рабочего пространства, строки с + — с диска. Если оставить версию отсюда, при следующем
    сохранении она заменит версию на диске. Если взять версию с диска, другая сохранится в списке рабочих пространств.
conflicts_deleted_here = удалён здесь
conflicts_deleted_on_disk = удалён на диске
conflicts_for_all = Для всех
conflicts_all_files = Все файлы
conflicts_keep_ours = Оставить эту
conflicts_take_theirs = Взять с диска
