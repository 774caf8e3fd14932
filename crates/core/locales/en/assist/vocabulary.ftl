vocabulary_key_prompt = Required. The agent's own instructions.
vocabulary_key_cache_ttl = How long its prompt stays cached.
vocabulary_setting_hooks = The hooks that run at each event, such as `PreToolUse`.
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

## The keys of whichagent.toml.

vocabulary_config_claude_code = The release of Claude Code to check against.
vocabulary_config_args = The flags that the team starts Claude Code with.
vocabulary_config_own_fields = Keys that your own tools read from an agent's frontmatter. No rule reports them.
vocabulary_config_ignore = A rule to silence.
vocabulary_config_expect = What must stay true, for `whichagent test`.
vocabulary_ignore_rule = The id of the rule to silence.
vocabulary_ignore_paths = Where to silence it, from this file's folder. The default is everywhere.
vocabulary_for_the_reader = A sentence for the reader.
vocabulary_expect_agent = The agent to judge, or a list of names and patterns. Left out, the session.
vocabulary_expect_call = The call to judge.
vocabulary_expect_release = The release of Claude Code to judge it on.
vocabulary_expect_expect = The facts that must all hold.
