severity_error = ошибка
severity_warning = предупреждение
severity_hint = совет
