left_out_count = { $count ->
    [one] Исключён { $count } элемент
    [few] Исключено { $count } элемента
   *[other] Исключено { $count } элементов
}.
left_out_put_back = Возвращено элементов: { $back } из { $count }.
left_out_about = Без них ответы не меняются. Отметьте элемент, чтобы вернуть его.
left_out_warning = Отмеченное сможет прочитать любой, кто получит ссылку или файл.
left_out_label = Что исключено
left_out_more = Показать ещё
left_out_preview = Что будет добавлено
left_out_put_all_back = Вернуть всё
left_out_in_file = { $file }: { $what }
left_out_in_argument = { $file }, аргумент { $number }: { $what }
left_out_on_line = { $file }, строка { $number }: { $what }
