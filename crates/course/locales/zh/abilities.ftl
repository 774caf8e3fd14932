abilities_can = 可以{ $capability }
abilities_can_by = 可以{ $capability }（{ $route }）
abilities_cannot = 不能{ $capability }
abilities_may = 或许能{ $capability }（{ $why }）
