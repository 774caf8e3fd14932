fields_about_name = Required. What the agent is called and overridden by. No `:`, and no leading `-`.
fields_about_description = Required. Tells Claude when to delegate. It stays in the main conversation's context.
fields_about_tools = The only tools it gets. Left out, it gets them all; left blank, none.
fields_about_disallowed_tools = Tools taken away last, whatever granted them. A specifier takes the whole tool.
fields_about_model = An alias, a full model id, or `inherit`. Left out, it is the caller's model.
fields_about_effort = How hard the model works on each step.
fields_about_permission_mode = How its permission prompts are answered. It counts only under a caller in `default` or
    `dontAsk`.
fields_about_max_turns = The most requests that it makes before it is stopped.
fields_about_skills = Skills whose full text is in its context from the start.
fields_about_memory = Gives it a folder of notes that outlasts the session, and with it Read, Write and Edit.
fields_about_background = `true` keeps it in the background even when a call asks for the foreground.
fields_about_isolation = `worktree` runs it in a git worktree of its own.
fields_about_omit_claude_md = `true` leaves out every instruction file but the managed one.
fields_about_hooks = Hooks that run while it does: event → list of `{"{"}matcher, hooks{"}"}`. A wrong shape can lose
    the file.
fields_about_mcp_servers = A list of MCP servers, by name or inline, whose tools it gets whatever `tools` says.
fields_about_experimental = `cacheTtl` sets how long its prompt stays cached.
fields_about_color = Its colour in the terminal.
fields_about_auto_compact_window = The context size, in tokens, at which its history is summarised.
fields_about_initial_prompt = The first user turn, only when it runs the session with `--agent`.
fields_mode_default = Asks before edits and commands.
fields_mode_manual = Another name for `default`.
fields_mode_accept_edits = Edits files without asking.
fields_mode_auto = A classifier approves or blocks each action.
fields_mode_dont_ask = Refuses whatever it would have to ask for.
fields_mode_bypass_permissions = Never asks. Only the session can turn this on.
fields_mode_plan = Explores and proposes, without changing anything.
fields_memory_user = Notes in `~/.claude/agent-memory`, for all projects.
fields_memory_project = Notes in `.claude/agent-memory`, to be committed.
fields_memory_local = Notes in `.claude/agent-memory-local`, not to be committed.
fields_isolation_worktree = A git worktree of its own. Outside a repository every launch is refused.
fields_isolation_remote = Also a worktree, as far as it could be recorded. In a plugin, or outside a repository, it does
    nothing.
fields_cache_5m = Five minutes, the default.
fields_cache_1h = One hour.
