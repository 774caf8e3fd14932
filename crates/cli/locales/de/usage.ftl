usage_heading = Aufruf:
