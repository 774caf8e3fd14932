course_qr_code = 本课的二维码
course_qr_enlarge = 放大
course_qr_title = 打开本课
course_qr_too_long = 链接太长，无法生成二维码。
course_qr_local = 此地址只能在这台电脑上打开。
