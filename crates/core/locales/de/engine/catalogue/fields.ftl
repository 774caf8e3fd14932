fields_about_name =
    Pflichtfeld. Unter diesem Namen wird der Agent aufgerufen und ersetzt. Ohne `:` und ohne `-` am Anfang.
fields_about_description =
    Pflichtfeld. Sagt Claude, wann es delegieren soll. Der Text bleibt im Kontext der Hauptkonversation.
fields_about_tools = Die einzigen Tools, die er erhält. Fehlt das Feld, erhält er alle; ist es leer, keine.
fields_about_disallowed_tools =
    Tools, die zuletzt entzogen werden, egal woher sie kommen. Eine Angabe in Klammern entzieht das ganze Tool.
fields_about_model = Ein Alias, eine volle Modell-ID oder `inherit`. Ohne Angabe gilt das Modell des Aufrufers.
fields_about_effort = Wie gründlich das Modell an jedem Schritt arbeitet.
fields_about_permission_mode =
    Wie seine Berechtigungsabfragen beantwortet werden. Gilt nur unter einem Aufrufer in `default` oder `dontAsk`.
fields_about_max_turns = Wie viele Anfragen er höchstens stellt, bevor er gestoppt wird.
fields_about_skills = Skills, deren voller Text von Anfang an in seinem Kontext steht.
fields_about_memory = Gibt ihm einen Notizordner, der die Sitzung überdauert, und dazu Read, Write und Edit.
fields_about_background = `true` hält ihn im Hintergrund, auch wenn ein Aufruf den Vordergrund verlangt.
fields_about_isolation = `worktree` lässt ihn in einem eigenen Git-Worktree laufen.
fields_about_omit_claude_md = `true` lässt alle Anweisungsdateien außer der verwalteten weg.
fields_about_hooks =
    Hooks, die laufen, solange er läuft: Ereignis → Liste von `{"{"}matcher, hooks{"}"}`. Eine falsche Form kann die
    ganze Datei kosten.
fields_about_mcp_servers = Eine Liste von MCP-Servern, per Name oder inline, deren Tools er unabhängig von `tools` erhält.
fields_about_experimental = `cacheTtl` legt fest, wie lange sein Prompt im Cache bleibt.
fields_about_color = Seine Farbe im Terminal.
fields_about_auto_compact_window = Die Kontextgröße in Token, ab der sein Verlauf zusammengefasst wird.
fields_about_initial_prompt = Die erste Benutzernachricht, nur wenn er mit `--agent` die Sitzung führt.
fields_mode_default = Fragt vor Änderungen und Befehlen nach.
fields_mode_manual = Ein anderer Name für `default`.
fields_mode_accept_edits = Ändert Dateien ohne Nachfrage.
fields_mode_auto = Ein Klassifizierer genehmigt oder blockiert jede Aktion.
fields_mode_dont_ask = Lehnt alles ab, wofür er nachfragen müsste.
fields_mode_bypass_permissions = Fragt nie nach. Nur die Sitzung kann das einschalten.
fields_mode_plan = Erkundet und schlägt vor, ohne etwas zu ändern.
fields_memory_user = Notizen in `~/.claude/agent-memory`, für alle Projekte.
fields_memory_project = Notizen in `.claude/agent-memory`, zum Einchecken.
fields_memory_local = Notizen in `.claude/agent-memory-local`, nicht zum Einchecken.
fields_isolation_worktree = Ein eigener Git-Worktree. Außerhalb eines Repositorys wird jeder Start abgelehnt.
fields_isolation_remote =
    Ebenfalls ein Worktree, soweit es sich aufzeichnen ließ. In einem Plugin oder außerhalb eines Repositorys ohne
    Wirkung.
fields_cache_5m = Fünf Minuten, der Standard.
fields_cache_1h = Eine Stunde.
