severity_error = 错误
severity_warning = 警告
severity_hint = 提示
