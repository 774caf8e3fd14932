course_qr_code = QR code of this lesson
course_qr_enlarge = Enlarge
course_qr_title = Open this lesson
course_qr_too_long = The link is too long for a QR code.
course_qr_local = This address works only on this computer.
