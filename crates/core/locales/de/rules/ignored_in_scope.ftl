ignored_in_scope_summary = Ein Feld bewirkt dort nichts, wo dieser Agent definiert ist.
ignored_in_scope_explanation =
    Ein Plugin-Agent kann `permissionMode`, `hooks`, `mcpServers` und `initialPrompt` nicht setzen. Braucht er sie,
    kopieren Sie die Datei nach `.claude/agents`. In `--agents` ignoriert Claude Code `color` und `experimental`, und
    der Name des Agenten ist sein Schlüssel im JSON.
ignored_in_scope_field = `{ $key }` bewirkt hier nichts: { CAPITAL($reason) }
ignored_in_scope_field_help = kopieren Sie den Agenten nach `.claude/agents`, wenn er das braucht
ignored_in_scope_isolation = `{ $value }` bewirkt in einem Plugin-Agenten nichts
ignored_in_scope_isolation_help = schreiben Sie `worktree`
