course_manual_mend = Исправьте его и перетащите сюда снова. Формат описан ниже.
course_manual_not_opened = Ваш файл не открылся
course_manual_title = Как писать уроки
