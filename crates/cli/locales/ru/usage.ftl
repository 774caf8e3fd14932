usage_heading = Использование:
