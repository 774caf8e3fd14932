list_legend = TOKEN: die Beschreibung (Teil jeder Anfrage) + der Prompt. ZUGRIFF: siehe die Zeile unten.
list_no_agents =
    Diese Sitzung hat nur die integrierten Agenten. `whichagent list PATH` listet die eines Plugins oder Ordners auf.
list_built_in_folded = `--all` listet auch { $count } { $count ->
    [one] integrierten
   *[other] integrierte
} Agenten auf.
list_offered = Der Hauptkonversation { $count ->
    [one] wird { $count } Agent
   *[other] werden { $count } Agenten
} angeboten. `whichagent explain NAME` sagt, warum.
list_name_heading = NAME
list_scope_heading = BEREICH
list_status_heading = STATUS
list_model_heading = MODELL
list_effort_heading = AUFWAND
list_turns_heading = RUNDEN
list_tokens_heading = TOKEN
list_access_heading = ZUGRIFF
list_file_heading = DATEI
list_installed_release = { $release } (installiert)
list_session = Claude Code { $release } { $is_terminal ->
    [true] im Terminal
   *[false] in `claude -p`
}, mit { $model }, im Modus { $mode }
