overview_title = Übersicht
overview_totals = Wie die Agenten laufen
overview_list_only_these = Nur diese zeigen
overview_problems_by_rule = Probleme nach Regel
overview_run_as_written = { $count ->
    [one] läuft
   *[other] laufen
} wie geschrieben
overview_run_otherwise = { $count ->
    [one] läuft
   *[other] laufen
}, aber anders
overview_never_run = { $count ->
    [one] läuft
   *[other] laufen
} nie
overview_column_agent = Agent
overview_column_runs = Läuft
overview_column_scope = Bereich
overview_column_model = Modell
overview_column_effort = Aufwand
overview_column_turn_limit = Max. Runden
overview_column_write = Schreiben
overview_column_run = Befehle
overview_column_network = Netz
overview_column_mcp = MCP
overview_column_delegate = Delegieren
overview_column_description_tokens = Token Beschreibung
overview_column_prompt_tokens = Token Prompt
overview_column_file = Datei
overview_column_why = Warum anders
overview_table = Tabelle der Agenten
overview_agents = Agenten
overview_filter = Agenten filtern
overview_filter_placeholder = In allen Spalten filtern
overview_export = CSV-Export
overview_agent_count = { $count } { $count ->
    [one] Agent
   *[other] Agenten
}
overview_table_note =
    Modell, Aufwand und Zugriff gelten für einen einfachen Aufruf in dieser Sitzung. Ein Strich bedeutet nie. Token sind
    geschätzt.
overview_show_more = Mehr zeigen (noch { $count })
overview_says_read_only = Nennt sich nur lesend, kann aber schreiben.
overview_never = nie
overview_level_freely = frei
overview_level_classifier = auto
overview_level_only_these = teils
overview_level_after_asking = fragt
overview_level_unknown = unklar
overview_level_only_exempt = kaum
overview_means_freely = Niemand wird gefragt. Nur eine deny-Regel, eine ask-Regel oder ein Hook kann es aufhalten.
overview_means_classifier = Niemand wird gefragt. Im Modus `auto` beurteilt ein Klassifizierer jede Nutzung.
overview_means_only_these = Was eine allow-Regel, ein Hook oder ein Skill nennt, läuft ohne Nachfrage.
overview_means_after_asking = Ein Terminal zeigt eine Abfrage. Mit `claude -p` schlägt die Nutzung fehl.
overview_means_unknown = Ein Hook, ein MCP-Tool oder eine Einstellung, die whichagent nicht kennt, kann es zulassen.
overview_means_only_exempt = Alles wird abgelehnt, außer was keine Genehmigung braucht, etwa ein nur lesender Befehl.
overview_means_caveat = Etwas könnte diese Antwort ändern. Der Tab „Zugriff“ des Agenten sagt, was.
overview_by_tool = per { $tool }
overview_by_child = per Kind
overview_by_hook = per Hook
overview_by_memory = per Memory
overview_by_server = per Server
overview_by_skill = per Skill
