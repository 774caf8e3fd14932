severity_error = error
severity_warning = warning
severity_hint = hint
