not_in_session_summary = Ein Agent liegt in einem gültigen Agentenordner, den diese Sitzung aber nicht liest.
not_in_session_explanation =
    Claude Code liest Projektagenten aus jedem `.claude/agents` zwischen dem Arbeitsordner und der Wurzel des
    Repositorys. In Ordnern unter oder neben dem Arbeitsordner sucht es nicht. Andere Ordner brauchen `--add-dir`, ein
    Plugin braucht `--plugin-dir` oder `enabledPlugins`. `--safe-mode`, `--setting-sources` und verwaltete Einstellungen
    können einen ganzen Bereich abschalten, etwa alle Projektagenten.
not_in_session_unread = diese Sitzung liest diesen Agenten nicht, denn { $why }
not_in_session_start_there_or_move =
    starten Sie Claude Code in diesem Ordner oder verschieben Sie die Datei in das `.claude/agents` des Repositorys
    selbst
not_in_session_start_there_or_add = starten Sie Claude Code in diesem Ordner oder geben Sie ihn mit `--add-dir` an
not_in_session_add_folder = geben Sie den Ordner mit `--add-dir` an; die Einstellung `additionalDirectories` lädt keine Agenten
not_in_session_move_file = verschieben Sie die Datei nach `agents` in diesem Ordner
not_in_session_rename = geben Sie ihm in `name` einen anderen Namen
not_in_session_add_to_manifest = ergänzen Sie ihn unter `agents` in `plugin.json` oder entfernen Sie diesen Schlüssel
not_in_session_install_plugin = installieren Sie das Plugin oder geben Sie seinen Ordner mit `--plugin-dir` an
not_in_session_fix_manifest = korrigieren Sie die `plugin.json` des Plugins
not_in_session_cause = die Ursache
