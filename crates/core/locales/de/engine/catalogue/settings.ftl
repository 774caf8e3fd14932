settings_about_model = Das Modell der Sitzung.
settings_about_available_models =
    Die zulässigen Modelle. Der Alias eines anderen ergibt das neueste aufgeführte Modell seiner Familie; gibt es
    keines, wird der Wunsch verworfen.
settings_about_effort_level =
    Die Aufwandsstufe. Sie kann nicht `max` sein und ist in der Benutzerdatei bei aktuellen Modellen wirkungslos.
settings_about_agent = Lässt die Hauptkonversation als diesen Agenten laufen.
settings_about_env = Variablen, die Vorrang vor denen der Shell haben.
settings_about_permissions = Berechtigungsregeln und der Startmodus.
settings_about_permissions_deny =
    Der Name eines Tools entfernt das Tool; `Agent(name)` entfernt diesen Agenten; `Tool(pattern)` verweigert die
    passenden Nutzungen.
settings_about_permissions_ask = Tool-Nutzungen, die immer eine Genehmigung brauchen, sofern keine deny-Regel sie verweigert.
settings_about_permissions_allow = Beantwortet Berechtigungsabfragen im Voraus. Fügt kein Tool hinzu.
settings_about_permissions_additional_directories = Weitere Arbeitsordner. Anders als bei `--add-dir` werden ihre Agenten nicht gelesen.
settings_about_permissions_default_mode =
    Der Berechtigungsmodus der Sitzung. Projektdateien können weder `auto` noch `bypassPermissions` wählen.
settings_about_permissions_disable_auto_mode = `disable` sperrt `auto` für die Sitzung.
settings_about_disable_auto_mode = Dasselbe wie `permissions.disableAutoMode`.
settings_about_use_auto_mode_during_plan =
    `false` hält den Klassifizierer des Modus `auto` aus dem Plan-Modus heraus. Die gemeinsame Datei eines Projekts kann
    das nicht setzen.
settings_about_auto_mode_classify_all_shell = Schickt im Modus `auto` jeden Befehl an den Klassifizierer, unabhängig von den allow-Regeln.
settings_about_permissions_disable_bypass_permissions_mode = `disable` sperrt `bypassPermissions` für die Sitzung.
settings_about_allow_managed_permission_rules_only = Setzt in verwalteten Einstellungen die Berechtigungsregeln aller anderen Dateien außer Kraft.
settings_about_disable_all_hooks =
    `true` schaltet alle Hooks ab, auch die von Agenten. Verwaltete Hooks lassen sich nur in verwalteten Einstellungen
    abschalten.
settings_about_allow_managed_hooks_only = Schaltet in verwalteten Einstellungen die Hooks von Benutzern und Projekten ab.
settings_about_sandbox_enabled = Führt Befehle in einer Sandbox aus.
settings_about_sandbox_auto_allow_bash_if_sandboxed = Mit `false` fragt ein Befehl in der Sandbox nach wie jeder andere.
settings_about_claude_md_excludes = Muster für Anweisungsdateien, die weggelassen werden.
settings_about_disable_workflows = `true` entfernt Workflow.
settings_about_enabled_plugins = Welche installierten Plugins geladen werden.
settings_about_auto_memory_enabled = `false` macht das Feld `memory` wirkungslos.
settings_about_worktree_base =
    Wo ein neuer Worktree beginnt: `fresh` ist der Standardbranch des Remotes, `head` der aktuelle Commit.
settings_about_include_git_instructions = `false` lässt den Git-Status im Kontext eines Agenten weg.
settings_about_strict_plugin_only_customization =
    Verwirft in verwalteten Einstellungen die Agenten, Skills und MCP-Server von Benutzern und Projekten oder die davon
    aufgeführten.
settings_about_read_fence = `true` in irgendeiner Datei verhindert in jedem Modus das Lesen außerhalb der Arbeitsordner.
settings_about_write_fence =
    `true` in irgendeiner Datei verhindert in jedem Modus Edit und Write außerhalb der Arbeitsordner. Befehle können
    dort weiterhin schreiben.
settings_about_disable_skill_commands = `true` verhindert, dass die Befehle im Text eines Skills laufen.
settings_about_agent_view_off = `true` entfernt den integrierten Agenten `claude`.
settings_about_allowed_servers = Die einzigen MCP-Server, die sich verbinden. Die Listen aller Dateien werden vereinigt.
settings_about_bundled_skills_off = `true` entfernt die Skills, die Claude Code mitbringt, sodass kein Agent sie vorab lädt.
settings_about_cache_ttl =
    Wie lange der Prompt eines Subagenten im Cache bleibt, `5m` oder `1h`. Hat Vorrang vor dem Feld des Agenten.
settings_about_denied_models = In verwalteten Einstellungen: die Familien und Versionen, mit denen nichts laufen darf.
settings_about_denied_servers = Die MCP-Server, die sich nie verbinden.
settings_about_enable_workflows = `false` entfernt Workflow.
settings_about_enforce_models =
    `true` macht das erste Modell aus `availableModels` zum Standardmodell, sofern dieses dort nicht steht.
settings_about_managed_servers_only = Mit `true` in verwalteten Einstellungen zählt nur deren eigenes `allowedMcpServers`.
settings_about_max_effort = Die höchste Aufwandsstufe für alle Agenten. Es gilt die niedrigste aller Dateien.
settings_about_models_match = Mit `exact` in verwalteten Einstellungen steht eine ID in `availableModels` nur für diese Version.
settings_about_model_overrides = Je Modell-ID die ID, die an ihrer Stelle gesendet wird.
settings_about_model_settings = Je Modell ein eigenes `effortLevel` und `maxEffortLevel`.
settings_about_newest_release = In verwalteten Einstellungen: die neueste Version, die startet.
settings_about_oldest_release = In verwalteten Einstellungen: die älteste Version, die startet.
settings_about_sideloading_off =
    Mit `true` in verwalteten Einstellungen startet Claude Code nicht mit `--agents`, `--plugin-dir` oder
    `--mcp-config`.
settings_about_skill_overrides =
    Ein Skill, der hier `off` oder `user-invocable-only` ist, wird nicht vorab geladen, außer er gehört zu einem Plugin.
settings_about_thinking = `false` schaltet Thinking ab, und Opus 5 läuft dann höchstens mit dem Aufwand `high`.
