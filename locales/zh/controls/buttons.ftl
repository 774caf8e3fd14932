controls_close_dialog = 关闭
controls_toast_details = 详情
controls_toast_undo = 撤销
controls_toast_dismiss = 关闭
controls_show_whole_diff = 显示此改动的其余部分
controls_hide_secrets = 隐藏机密
controls_show_secrets = 显示机密
