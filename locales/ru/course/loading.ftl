course_no_renderer = Не удалось загрузить часть страницы. Обновите её, чтобы повторить попытку.
course_the_link = Ссылка
course_loading = Загрузка…
course_not_opened = Этот курс не открылся
course_see_lessons = К урокам сайта
course_read_format = Описание формата
