cause_rule = { $rule } passt darauf
cause_no_rule = keine allow-Regel passt darauf
cause_fence = { $setting } verhindert das außerhalb der Arbeitsordner, unabhängig von Regeln und Modus
cause_skill_needs_rule = der Skill hat `allowed-tools`, `disallowed-tools` oder `hooks`, und keine allow-Regel nennt ihn
cause_skill_only_for_people = `disable-model-invocation` oder eine Einstellung hindert Agenten daran, den Skill zu laden
cause_mode = der Modus `{ $mode }` erlaubt es
cause_plan_mode = der Plan-Modus erlaubt keine Änderungen
cause_dont_ask = { $cause }, und der Modus `dontAsk` lehnt alles ab, was eine Nachfrage bräuchte
cause_classifier = keine Regel greift, sodass der Klassifizierer des Modus `auto` entscheidet
cause_read_only_command = Claude Code hält den Befehl für nur lesend
cause_in_working_folder = es wird nur gelesen, innerhalb der Arbeitsordner
cause_memory = die Datei liegt in einem Memory-Ordner von Agenten
cause_unrestricted = dieses Tool braucht keine Berechtigung
cause_tool_left_out = { $origin } schließt es aus
cause_tool_taken_away = es wird entzogen ({ $step })
cause_no_such_tool = die Sitzung hat kein Tool dieses Namens
cause_check_outside_working_folders = der Pfad liegt außerhalb der Arbeitsordner
cause_check_protected_path = es schreibt in einen geschützten Pfad, was keine allow-Regel genehmigen kann
cause_check_critical_path = es entfernt einen kritischen Ordner, was keine Regel und kein Modus genehmigen kann
cause_check_expansion = die Shell setzt einen Teil davon ein, sodass Claude Code es nicht vorab prüfen kann
cause_check_complex_syntax = es enthält Shell-Syntax, der Claude Code nicht folgt, etwa `{"{"} … {"}"}` oder eine Funktion
cause_check_subshell = ein Teil davon läuft in einer Subshell
cause_check_background = es läuft nach `&` im Hintergrund weiter
cause_check_changes_folder =
    es wechselt den Ordner und führt außerdem git aus, schreibt eine Datei oder wechselt den Ordner erneut
cause_check_relative_read_after_cd =
    es liest nach `cd` einen relativen Pfad, den Claude Code nicht gegen die deny-Regeln für `Read` prüfen kann
cause_check_parent_after_folder = im Pfad steht `..` nach einem Ordner, was über einen Link überallhin führen könnte
cause_check_copy_with_flags = Claude Code prüft die Pfade von `cp` oder `mv` mit Flags nicht
cause_doubt_unreadable = whichagent kann den Befehl nicht als Shell-Syntax lesen
cause_doubt_unrecorded_form = wir haben nicht aufgezeichnet, wie Claude Code einen Befehl dieser Form behandelt
cause_doubt_power_shell = whichagent liest die Syntax von PowerShell nicht
cause_doubt_no_input = der Nutzung fehlt `{ $parameter }`
cause_doubt_absolute_path = die Dateien verraten nicht, ob dieser absolute Pfad in den Arbeitsordnern liegt
cause_doubt_may_be_allowed = die Dateien verraten nicht, ob das Projekt unter { $rule } fällt
cause_doubt_domain =
    keine Regel passt darauf, und es wird nachgefragt, sofern die Website nicht auf Claude Codes unveröffentlichter
    Liste von Dokumentationsseiten steht
cause_doubt_skill = keine Regel passt darauf, und ein Skill fragt nur nach, wenn er Felder wie `allowed-tools` hat
cause_doubt_agent = keine dieser Dateien definiert diesen Agenten, vielleicht aber eine andere
cause_doubt_sandbox = es läuft ohne Nachfrage, wenn die Sandbox auf dem Rechner funktioniert, und sonst mit
cause_doubt_tool = whichagent modelliert dieses Tool nicht
cause_doubt_release = diese Version von Claude Code behandelt es womöglich anders als die aufgezeichneten
