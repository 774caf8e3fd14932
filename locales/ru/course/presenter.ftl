course_qr_code = QR-код этого урока
course_qr_enlarge = Увеличить
course_qr_title = Откройте этот урок
course_qr_too_long = Ссылка слишком длинная для QR-кода.
course_qr_local = Этот адрес работает только на этом компьютере.
