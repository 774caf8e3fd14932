read_only_can_write_summary = Ein Agent bezeichnet sich als nur lesend und hat Tools, die schreiben.
read_only_can_write_explanation =
    Eine solche Aussage in Beschreibung oder Prompt hindert einen Agenten nicht am Schreiben. Das tun nur seine Tools.
    Ohne Liste `tools` hat ein Agent Write und Edit. Auch mit Bash kann er jede Datei ändern, wie der integrierte
    Explore. Bash allein ist hier nur ein Hinweis, weil es oft gewollt ist.
read_only_can_write_writes_and_runs =
    dieser Agent bezeichnet sich als nur lesend, hat aber { $writers } und kann Dateien auch über { $runners } ändern
read_only_can_write_writes = dieser Agent bezeichnet sich als nur lesend, hat aber { $writers }
read_only_can_write_runs = dieser Agent bezeichnet sich als nur lesend, kann aber Dateien über { $runners } ändern
read_only_can_write_claim = hier steht es
read_only_can_write_leave_out = lassen Sie { $tools } weg oder sichern Sie { $count ->
    [one] es
   *[other] sie
} mit einem `PreToolUse`-Hook ab
read_only_can_write_remove_memory = entfernen Sie `memory`, das sie hinzufügt
read_only_can_write_take_out = nehmen Sie sie aus `tools` heraus
read_only_can_write_fix_remove = Entfernen
read_only_can_write_disallow = tragen Sie { $count ->
    [one] es
   *[other] sie
} in `disallowedTools` ein
read_only_can_write_fix_disallow = Auch { $tools } entziehen
read_only_can_write_list_tools = führen Sie auf, was er braucht, etwa `tools: Read, Grep, Glob`
read_only_can_write_fix_only_readers = Nur lesende Tools geben
read_only_can_write_by_skill =
    dieser Agent bezeichnet sich als nur lesend, aber ein Befehl im Skill { $skill } läuft bei jedem Start und kann
    schreiben
