placement_foreground = 前台
placement_background = 后台
