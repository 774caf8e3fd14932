course_link_copied = Ссылка на урок { $is_local ->
    [true] скопирована. Она работает только на этом компьютере
   *[false] скопирована
}.
course_leave_presenter_view = Выйти из режима докладчика
course_reset_files = Сбросить файлы
course_start_again = Начать урок заново
course_copy_link = Копировать ссылку на урок
course_to_playground = Открыть эти файлы на площадке
course_more = Ещё
course_files_were_reset = Файлы сброшены.
course_start_again_detail = Сбрасывает также ответы и подсказки.
