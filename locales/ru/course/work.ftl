course_earlier_attempt = { $title } (прежняя попытка)
course_attempt_kept = Прежняя попытка сохранена на площадке как «{ $name }».
course_other_tab_kept = Этот урок изменён в другой вкладке. Её файлы сохранены на площадке как «{ $name }».
course_other_tab_followed = Приняты правки из другой вкладки.
