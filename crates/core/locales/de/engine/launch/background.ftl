placement_foreground = Vordergrund
placement_background = Hintergrund
