controls_close_dialog = Закрыть
controls_toast_details = Подробнее
controls_toast_undo = Отменить
controls_toast_dismiss = Скрыть
controls_show_whole_diff = Показать изменение целиком
controls_hide_secrets = Скрыть секреты
controls_show_secrets = Показать секреты
