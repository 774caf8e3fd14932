ignored_in_scope_summary = A field does nothing where this agent is defined.
ignored_in_scope_explanation =
    A plugin's agent cannot set `permissionMode`, `hooks`, `mcpServers` or `initialPrompt`. If it needs them, copy the
    file to `.claude/agents`. In `--agents`, Claude Code ignores `color` and `experimental`, and the agent's name is its
    key in the JSON.

ignored_in_scope_field = `{ $key }` does nothing here: { $reason }
ignored_in_scope_field_help = copy the agent to `.claude/agents` if it needs this
ignored_in_scope_isolation = `{ $value }` does nothing in a plugin's agent
ignored_in_scope_isolation_help = write `worktree`
