abilities_can = kann { $capability }
abilities_can_by = kann { $route } { $capability }
abilities_cannot = kann nicht { $capability }
abilities_may = kann womöglich { $capability } ({ $why })
