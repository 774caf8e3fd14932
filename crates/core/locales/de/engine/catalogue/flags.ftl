flags_about_agents = Definiert Agenten für diese Sitzung, als striktes JSON.
flags_about_agent = Lässt die Hauptkonversation als diesen Agenten laufen.
flags_about_model = Das Modell der Sitzung.
flags_about_effort = Die Aufwandsstufe, nur für das Modell der Sitzung.
flags_about_permission_mode = Der Berechtigungsmodus der Sitzung.
flags_about_dangerously_skip_permissions = Startet in `bypassPermissions`.
flags_about_tools = Die einzigen integrierten Tools der Sitzung.
flags_about_allowed_tools = Tools, die keine Berechtigung brauchen. Wird Grep oder Glob genannt, kommen beide neben Bash hinzu.
flags_about_disallowed_tools = deny-Regeln für diese Sitzung.
flags_about_add_dir =
    Fügt einen Ordner hinzu. Außerhalb eines vertrauenswürdigen Projekts erhalten seine Agenten nur Namen, die sonst
    niemand hat.
flags_about_plugin_dir = Lädt ein Plugin aus einem Ordner.
flags_about_settings = Einstellungen als JSON oder Datei, im Rang unter den verwalteten.
flags_about_setting_sources = Welche von `user`, `project` und `local` gelesen werden.
flags_about_disable_slash_commands = Schaltet Skills ab: kein Tool Skill, und nichts wird vorab geladen.
flags_about_strict_mcp_config = Lässt alle MCP-Server außer denen von `--mcp-config` weg.
flags_about_safe_mode = Verwirft alle eigenen Agenten.
flags_about_bare = Eine minimale Sitzung ohne das Tool Agent.
flags_about_print = Antwortet einmal, ohne Terminal. Kurz: `-p`.
flags_about_restricted =
    Liest weder Ihre Dateien noch die des Projekts, entfernt die Tools für Befehle und WebFetch, sofern `--tools` sie
    nicht nennt, und beschränkt die Datei-Tools auf die Arbeitsordner.
