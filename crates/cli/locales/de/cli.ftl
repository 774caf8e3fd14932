cli_about = Sagt vorher, was Claude Code mit Ihren Subagenten macht, und erklärt, warum
cli_long_about =
    Sagt vorher, was Claude Code mit Ihren Subagenten macht, und erklärt, warum.

    Es liest die Festplatte so wie Claude Code, wenn Sie es hier im Terminal starten würden. Nach `--` dürfen die Flags
    von Claude Code folgen. Es führt nie einen Hook oder Server aus und schreibt nur bei `check --fix`, `init`,
    `link-docs` und `open`.
cli_directory = So arbeiten, als wäre es in DIR gestartet
cli_show_secrets = Secrets nicht maskieren, damit ein Patch anwendbar und JSON exakt ist
cli_check = Melden, was Claude Code überspringt, ignoriert oder falsch liest
cli_list = Die Agenten auflisten, jeweils mit der Definition, die gewinnt
cli_format = Das Ausgabeformat
cli_explain = Die Definitionen eines Agenten zeigen und jeden wirksamen Wert mit seiner Quelle
cli_explain_name = Der Name des Agenten oder der Pfad seiner Datei
cli_try = Fragen, was aus einer Tool-Nutzung wird: ob sie läuft, nachfragt oder verweigert wird, und warum
cli_diff =
    Die Agenten dieses Repositorys nach ihrer Wirkung mit einer Git-Revision, einem Ordner oder einem Export vergleichen
cli_test =
    Die Erwartungen in der whichagent.toml des Teams, Beispiele und Links in Markdown oder Lektionen prüfen; Status 1,
    wenn etwas fehlschlägt
cli_test_paths =
    Markdown-Dateien, Lektionen, Ordner damit oder Playground-Links; ohne Angabe die Erwartungen in whichagent.toml
cli_init =
    Eine whichagent.toml schreiben, die die heutigen Beschränkungen erwartet, und einen Workflow und einen
    pre-commit-Hook anbieten
cli_hook = Als `PostToolUse`-Hook arbeiten: Claude sagen, was in der geschriebenen Datei neu fehlerhaft ist
cli_all = Jeden Agenten mit Namen zeigen, auch die integrierten, und jede Annahme vollständig
cli_compare = Zeigen, was sich für dieses Setup zwischen zwei Versionen von Claude Code ändert
cli_compare_before = Die frühere Version; Standard ist die hier verwendete
cli_compare_after = Die spätere Version; Standard ist die neueste
cli_compare_agent = Nur zeigen, was sich für diesen Agenten ändert
cli_compare_timeline = Jede Version auflisten, die etwas ändert, die neueste zuerst
cli_open = Das ganze Setup im Playground zeigen, aus einer Datei auf diesem Rechner und mit maskierten Secrets
cli_open_output = Die Seite nach FILE statt in Ihren Cache-Ordner schreiben
cli_open_output_not_html = der Name muss auf `.html` enden
cli_open_no_browser = Die Seite nur schreiben und ihren Pfad ausgeben
cli_open_page = Diese `whichagent.html` statt des mitgelieferten Playgrounds verwenden
cli_export = Das Setup als Workspace ausgeben, mit maskierten Secrets
cli_link = Das Setup als Link zum Playground ausgeben, mit maskierten Secrets
cli_link_docs = Unter jedes Beispiel in Markdown einen Link zum Playground schreiben oder ihn aktualisieren
cli_link_docs_paths = Markdown-Dateien oder Ordner damit
cli_rule = Eine Regel erklären oder alle auflisten
cli_rule_id = Die ID der Regel, etwa `unknown-field`
cli_lsp = Den Sprachserver für einen Editor ausführen, über Standardeingabe und -ausgabe
cli_lsp_stdio = Ändert nichts und wird akzeptiert, weil manche Editoren es übergeben
cli_schema = Das JSON Schema der Ausgabe eines Befehls, eines Workspace oder von whichagent.toml ausgeben
cli_schema_of = Was beschrieben werden soll
cli_predict = Workspaces als JSON Lines lesen und je Zeile eine Vorhersage ausgeben
cli_predict_files =
    Dateien mit einem Workspace je Zeile oder einem einzigen; `-` oder keine Angabe steht für die Standardeingabe
cli_predict_claude_code = Für diese Version von Claude Code vorhersagen, egal was der Workspace nennt
cli_base_url = Die Adresse des Playgrounds
cli_session_workspace =
    Einen Export (JSON oder ZIP), einen Playground-Link oder einen Ordner statt des ganzen Setups hier lesen
cli_session_claude_code =
    Für diese Version von Claude Code oder `latest` vorhersagen; Standard ist die installierte, sonst die neueste
cli_session_managed_dir = Verwaltete Einstellungen und Agenten aus DIR statt aus dem Ordner dieser Plattform nehmen
cli_session_flags = Die Flags von Claude Code, etwa `-p` oder `--model opus`
cli_paths =
    Dateien, Ordner oder Plugins, die allein gelesen werden, oder ein Playground-Link; ohne Angabe das ganze Setup hier
cli_try_typed =
    Ein Befehl, ein zu lesender Pfad, eine Adresse oder `Tool(…)` wie in einer Regel. In Anführungszeichen setzen
cli_try_agent = Nur nach diesem Agenten fragen, ausführlich; Standard sind die Hauptkonversation und alle Agenten
cli_try_tool = Das Tool, das USE erhält, etwa `Write`; standardmäßig aus USE erraten
cli_diff_base =
    Womit verglichen wird: eine Git-Revision wie `origin/main`, ein Ordner, ein Export oder ein Playground-Link
cli_diff_paths = Ordner oder Plugins, die allein verglichen werden; ohne Angabe das ganze Repository
cli_diff_accept =
    Die Änderungen für diesen Agenten oder, mit `session`, für die Sitzung akzeptieren (wiederholbar oder mit Kommas)
cli_export_no_prompts = Die Prompts der Agenten weglassen
cli_export_include_linked = Auch Dateien hinter symbolischen Links übernehmen, die aus dem Repository hinausführen
cli_export_verbose = Jede übernommene Datei nennen
cli_check_paths =
    Dateien, Ordner oder Plugins, die allein geprüft werden, oder ein Playground-Link; ohne Angabe das ganze Setup hier
cli_check_format = Das Ausgabeformat der Probleme
cli_check_strict = Bei jeder Warnung fehlschlagen
cli_check_allow_empty = Einen Ordner akzeptieren, in dem es nichts zu prüfen gibt
cli_check_fix = Die sicheren Korrekturen anwenden
cli_check_unsafe_fixes =
    Mit `--fix` oder `--diff` auch Korrekturen einbeziehen, die raten oder den Zugriff erweitern könnten
cli_check_diff = Die Korrekturen als Patch ausgeben und nichts schreiben; Status 1, wenn es welche gibt
cli_check_ignore = Diese Regel weder melden noch beheben (wiederholbar oder mit Kommas)
cli_check_quiet = Hinweise weder melden noch beheben
cli_format_text = Quelltextauszüge mit Markierungen
cli_format_concise = Eine Zeile je Problem
cli_format_json = Ein JSON-Objekt
cli_format_github = Annotationen für GitHub Actions
cli_format_sarif = SARIF 2.1.0, für Code-Scanning
cli_format_markdown = Für einen Pull Request, mit Links zu beiden Seiten im Playground
cli_check_exit_status =
    Exit-Status: 0 ohne Befund, 1 bei einem Fehler oder einer Warnung, die den Zugriff erweitert (mit `--strict` bei
    jeder Warnung), 2 bei falscher Bedienung.
cli_diff_exit_status =
    Exit-Status: 1, wenn die Änderung nicht nachweislich harmlos ist, sonst 0, und 2 bei falscher Bedienung.
cli_examples = Beispiele:
cli_long_version = { $version } (modelliert Claude Code { $latest } und die Versionen zurück bis { $oldest })
cli_local_site = Andere können { $url } nicht öffnen: Nennen Sie mit `--base-url` einen gehosteten Playground.
cli_url_without_scheme = sie muss mit https://, http:// oder file:// beginnen
cli_url_with_fragment = sie darf kein `#` enthalten, da dort der Workspace steht
cli_unreadable_release = schreiben Sie `latest` oder eine Version von { $oldest } bis { $latest }
