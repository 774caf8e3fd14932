verdict_runs_session = Die Hauptkonversation läuft wegen { FORM($origin, "genitive") } als dieser Agent.
