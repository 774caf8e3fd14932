not_an_agent_summary = Eine README oder ein anderes Dokument liegt in einem Agentenordner.
not_an_agent_explanation =
    In einem Projekt- oder Benutzerordner schadet das nicht, weil Claude Code es überspringt. In einem Plugin wird jede
    `.md`-Datei in `agents` geladen, sodass die README zum Agenten wird, mit Platzhalterbeschreibung und allen Tools.
    Legen Sie sie außerhalb von `agents` ab oder führen Sie die echten Agenten in `plugin.json` auf.
not_an_agent_loads = dieses Dokument wird als Agent { $name } geladen, mit allen Tools
not_an_agent_move_out = ein Plugin lädt jede `.md`-Datei in `agents`; nehmen Sie es aus diesem Ordner heraus
not_an_agent_skipped = Claude Code überspringt dieses Dokument, das kein Agent ist
not_an_agent_own_file = um den gezeigten Agenten zu verwenden, schreiben Sie nur ihn in eine eigene Datei
not_an_agent_add_frontmatter = soll es einer sein, beginnen Sie es mit `name` und `description` zwischen Zeilen aus `---`
