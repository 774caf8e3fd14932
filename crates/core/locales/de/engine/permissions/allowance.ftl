allowance_level_never = nie
allowance_level_only_exempt = nur Genehmigungsfreies
allowance_level_unknown = unbekannt
allowance_level_after_asking = nach Nachfrage
allowance_level_only_these = nur diese
allowance_level_classifier = wenn `auto` zustimmt
allowance_level_freely = frei
allowance_through_child = über einen Kind-Agenten wie { $child } { $capability }
allowance_by_route = { $route } { $capability }
allowance_through_skill = über einen Skill wie { $skill } { $capability }
allowance_no_way = Er kann auf keinem Weg { $capability }.
allowance_no_tool = Er hat kein Tool, mit dem er { $capability } kann.
allowance_own_hook =
    Einer seiner eigenen Hooks führt ohne Nachfrage einen Befehl aus, der womöglich { $capability } kann.
allowance_own_server = Sein Feld `mcpServers` startet ohne Nachfrage ein Programm, das womöglich { $capability } kann.
allowance_preloaded =
    Ein Befehl im Skill { $skill } läuft bei jedem Start ohne Nachfrage und kann womöglich { $capability }.
allowance_skills_command =
    Er kann den Skill { $skill } laden, dessen Text einen Befehl ausführt, der womöglich { $capability } kann.
allowance_never = Wenn er { $capability } will, wird das stets verweigert.
allowance_only_exempt = Er kann nur dort { $action }, wo das keine Genehmigung braucht.
allowance_after_asking = Er kann { $action }, wenn Sie jede Nutzung genehmigen.
allowance_only_some = Er kann ohne Nachfrage { $action }, aber nur auf manche Weise.
allowance_only_these = Er kann ohne Nachfrage nur { $action }, soweit { $rules } es erlaubt.
allowance_classifier = Er kann ohne Nachfrage bei Ihnen { $action }, wenn der Klassifizierer des Modus `auto` zustimmt.
allowance_freely = Er kann ohne Nachfrage { $action }.
allowance_reading_commands = Befehle, die nur lesen, etwa `ls` oder `git diff`, brauchen keine Genehmigung.
allowance_file_commands = Innerhalb der Arbeitsordner gilt das auch für `rm`, `cp` und Ähnliches.
allowance_memory_folders = Notizen in einem Memory-Ordner brauchen keine Genehmigung.
allowance_documentation_sites = Manche Dokumentationsseiten brauchen keine Genehmigung.
allowance_held_back = Was auf { $rules } passt, wird zurückgehalten.
allowance_hooks = Ein Hook kann jede Nutzung erlauben oder blockieren.
allowance_more_rules = eine von { $count } weiteren
