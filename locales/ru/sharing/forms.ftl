link_form_label = Вид ссылки
link_form_url = URL
link_form_markdown = Markdown
link_form_embed = Встроить
link_form_qr_code = QR-код
link_form_copy = Копировать
link_form_copied = Скопировано
link_form_copy_refused = Браузер не разрешил копирование. Выделите текст и скопируйте его вручную.
link_form_theme = Тема
link_form_theme_own = Как у читателя
link_form_theme_light = Светлая
link_form_theme_dark = Тёмная
link_form_read_only = Только чтение
link_form_picture = Ссылка в виде QR-кода
link_form_too_long_to_scan = Ссылка слишком длинная для сканирования: QR-код вмещает не больше { $limit ->
    [one] { $limit } символа
    [few] { $limit } символов
   *[other] { $limit } символов
}. Исключите промпты или удалите ненужные файлы.
link_form_title = { $title } в whichagent
