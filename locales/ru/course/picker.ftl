course_pick = Выбрать уроки…
course_pick_title = Выберите уроки для ссылки
course_pick_order = Их порядок
course_pick_earlier = Поднять урок «{ $title }»
course_pick_later = Опустить урок «{ $title }»
course_pick_count = { $count ->
    [0] Отметьте уроки, которые хотите провести.
    [one] { $count } урок
    [few] { $count } урока
   *[other] { $count } уроков
}
course_pick_total = { $count ->
    [one] { $count } урок
    [few] { $count } урока
   *[other] { $count } уроков
}, { $minutes } мин
course_pick_link = Ссылка для ваших слушателей
course_pick_copy = Копировать ссылку
course_pick_open = Открыть эти уроки
course_pick_copied = Ссылка { $is_local ->
    [true] скопирована. Она работает только на этом компьютере, поэтому для занятия используйте копию сайта, размещённую на сервере
   *[false] скопирована
}.
