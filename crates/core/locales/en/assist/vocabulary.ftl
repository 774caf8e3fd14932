vocabulary_key_prompt = Required. The agent's own instructions.
vocabulary_key_cache_ttl = How long its prompt stays cached.
vocabulary_key_matcher = Which tools the hooks run for, such as `Edit|Write`. Left out, all.
vocabulary_key_hooks = A list of handlers, each with a `type`.
vocabulary_only_documented = From the manual; we have not recorded it.
vocabulary_paragraphs =
    { $above }

    { $below }
vocabulary_handler_needs = Needs { $keys }.
vocabulary_one_of = One of { $choices }.
vocabulary_model_id = This version, even when `{ $alias }` moves on.
vocabulary_foreground_tool = Not in the background.
vocabulary_server_tools = Every tool of the MCP server `{ $server }`.
vocabulary_server_tool = A tool of the MCP server `{ $server }`.
vocabulary_bundled_skill = A skill that comes with Claude Code.
vocabulary_skill = The skill in `{ $file }`.
vocabulary_handler_type = The kind of handler.
vocabulary_server = An MCP server of this session. The agent gets its tools, whatever `tools` says.
vocabulary_ignored_field = It does nothing here: { $why }.
vocabulary_alias_since = By default, `{ $id }`. It has stood for that model since { $first }.
vocabulary_alias = By default, `{ $id }`.
vocabulary_skill_withheld = It is not preloaded, because { $why }.
vocabulary_handler_key = Required with `type: { $kind }`.
vocabulary_shortened = { $start }…
