vocabulary_key_prompt = Pflichtfeld. Die eigenen Anweisungen des Agenten.
vocabulary_key_cache_ttl = Wie lange sein Prompt im Cache bleibt.
vocabulary_key_matcher = Für welche Tools die Hooks laufen, etwa `Edit|Write`. Ohne Angabe für alle.
vocabulary_key_hooks = Eine Liste von Handlern, jeder mit einem `type`.
vocabulary_only_documented = Laut Handbuch; wir haben es nicht aufgezeichnet.
vocabulary_paragraphs =
    { $above }

    { $below }
vocabulary_handler_needs = Braucht { $keys }.
vocabulary_one_of = Mögliche Werte: { $choices }.
vocabulary_model_id = Diese Version, auch wenn `{ $alias }` später für eine neuere steht.
vocabulary_foreground_tool = Nicht im Hintergrund.
vocabulary_server_tools = Jedes Tool des MCP-Servers `{ $server }`.
vocabulary_server_tool = Ein Tool des MCP-Servers `{ $server }`.
vocabulary_bundled_skill = Ein Skill, den Claude Code mitbringt.
vocabulary_skill = Der Skill in `{ $file }`.
vocabulary_handler_type = Die Art des Handlers.
vocabulary_server = Ein MCP-Server dieser Sitzung. Der Agent erhält dessen Tools, unabhängig von `tools`.
vocabulary_ignored_field = Es bewirkt hier nichts: { CAPITAL($why) }.
vocabulary_alias_since = Standardmäßig `{ $id }`. Für dieses Modell steht er seit { $first }.
vocabulary_alias = Standardmäßig `{ $id }`.
vocabulary_skill_withheld = Er wird nicht vorab geladen, denn { $why }.
vocabulary_handler_key = Pflicht bei `type: { $kind }`.
vocabulary_shortened = { $start }…
vocabulary_config_claude_code = Die Version von Claude Code, gegen die geprüft wird.
vocabulary_config_args = Die Flags, mit denen das Team Claude Code startet.
vocabulary_config_own_fields =
    Schlüssel, die Ihre eigenen Programme aus dem Frontmatter eines Agenten lesen. Keine Regel meldet sie.
vocabulary_config_ignore = Eine Regel, die unterdrückt wird.
vocabulary_config_expect = Was wahr bleiben muss, für `whichagent test`.
vocabulary_ignore_rule = Die ID der Regel, die unterdrückt wird.
vocabulary_ignore_paths = Wo sie unterdrückt wird, ab dem Ordner dieser Datei. Standard ist überall.
vocabulary_for_the_reader = Ein Satz für den Leser.
vocabulary_expect_agent = Der zu prüfende Agent oder eine Liste von Namen und Mustern. Ohne Angabe die Sitzung.
vocabulary_expect_call = Der zu prüfende Aufruf.
vocabulary_expect_release = Die Version von Claude Code, mit der geprüft wird.
vocabulary_expect_expect = Die Merkmale, die alle zutreffen müssen.
vocabulary_setting_hooks = Die Hooks, die bei jedem Ereignis laufen, etwa bei `PreToolUse`.
