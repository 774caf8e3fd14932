course_qr_code = QR-Code dieser Lektion
course_qr_enlarge = Vergrößern
course_qr_title = Diese Lektion öffnen
course_qr_too_long = Der Link ist zu lang für einen QR-Code.
course_qr_local = Diese Adresse funktioniert nur auf diesem Computer.
