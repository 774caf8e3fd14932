context_column_what = Was
context_column_fork = Ein Fork
context_task = Die Aufgabe aus dem Aufruf
context_prompt = Ein System-Prompt
context_history = Die bisherige Konversation
context_cache = Ein warmer Prompt-Cache
context_style = Ausgabestil und Auto Memory
context_git_status = Ein Abbild des Git-Status
context_memory = Eigene Notizen
context_skill = Der Skill { $name }
context_no_instructions = Unter den angegebenen Dateien ist keine Anweisungsdatei wie `CLAUDE.md`.
context_no_fork = Diese Sitzung kann nicht forken, daher gibt es keinen Fork zum Vergleich.
context_not_recorded = Verlauf, Cache, Ausgabestil und Auto Memory folgen dem Handbuch: Sie wurden nicht aufgezeichnet.
context_yes = ja
context_no = nein
context_prompt_of_caller = der des Aufrufers
context_prompt_empty = sein Text ist leer
context_prompt_own = eigener, { $count } Zeichen
context_prompt_built_in = der von Claude Code
context_unless_loaded = außer die Konversation hat es geladen
context_because_of = Grund: { $origin }
context_memory_in = in `{ $folder }`
context_budget = Das Budget für Beschreibungen
context_budget_meter = Budget für Beschreibungen
context_budget_used = { $used } von { $limit } Token, davon { $own } für die Beschreibung dieses Agenten.
context_over_budget = Das liegt über dem Budget, daher warnt Claude Code beim Start.
context_budget_about = Jede Beschreibung bleibt im Kontext der Hauptkonversation, ob ihr Agent aufgerufen wird oder nicht.
context_limits = Limits
context_nesting = Verschachtelung
context_nesting_limit = { $count } { $count ->
    [one] Ebene
   *[other] Ebenen
}
context_concurrency = Parallelität
context_concurrency_limit = { $count } gleichzeitig
context_description = Was die Hauptkonversation über ihn erfährt
context_no_description = Nichts: Er hat keine Beschreibung.
context_built_in_description = Claude Codes eigene Beschreibung. Kurz: { $summary }
