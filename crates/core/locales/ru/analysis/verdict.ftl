verdict_runs_session = Основной диалог ведёт этот { -agent } из-за { FORM($origin, "genitive") }.
