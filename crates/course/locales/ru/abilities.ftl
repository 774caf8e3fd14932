abilities_can = может { $capability }
abilities_can_by = может { $capability } { $route }
abilities_cannot = не может { $capability }
abilities_may = предположительно может { $capability } ({ $why })
