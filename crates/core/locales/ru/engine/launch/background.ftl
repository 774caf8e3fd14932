placement_foreground = передний план
placement_background = фон
