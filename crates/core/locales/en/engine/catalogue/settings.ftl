settings_about_model = The session's model.
settings_about_available_models = The models that may be used. An alias of another gives the newest listed model of its
    family; failing that, the request is dropped.
settings_about_effort_level = The effort level. It cannot be `max`, and in the user's file it does nothing on current
    models.
settings_about_agent = Runs the main conversation as this agent.
settings_about_env = Variables, which beat the shell's.
settings_about_permissions = Permission rules and the starting mode.
settings_about_permissions_deny = A tool's name removes the tool; `Agent(name)` removes that agent; `Tool(pattern)`
    refuses the uses that match.
settings_about_permissions_ask = Uses of tools that always need approval, unless a deny rule refuses them.
settings_about_permissions_allow = Answers permission prompts in advance. It adds no tool.
settings_about_permissions_additional_directories = More folders to work in. Unlike `--add-dir`, their agents are not
    read.
settings_about_permissions_default_mode = The session's permission mode. A project's files cannot choose `auto` or
    `bypassPermissions`.
settings_about_permissions_disable_auto_mode = `disable` keeps the session out of `auto`.
settings_about_disable_auto_mode = The same as `permissions.disableAutoMode`.
settings_about_use_auto_mode_during_plan = `false` keeps the classifier of `auto` mode out of plan mode. A project's
    shared file cannot set it.
settings_about_auto_mode_classify_all_shell = In `auto` mode, sends every command to the classifier, whatever the allow
    rules say.
settings_about_permissions_disable_bypass_permissions_mode = `disable` keeps the session out of `bypassPermissions`.
settings_about_allow_managed_permission_rules_only = In managed settings, voids the permission rules of every other
    file.
settings_about_disable_all_hooks = `true` turns off every hook, those of agents too. Only managed settings can turn off
    managed hooks.
settings_about_allow_managed_hooks_only = In managed settings, turns off the hooks of users and projects.
settings_about_sandbox_enabled = Runs commands in a sandbox.
settings_about_sandbox_auto_allow_bash_if_sandboxed = `false` makes a command in the sandbox ask as any other does.
settings_about_claude_md_excludes = Patterns of instruction files that are left out.
settings_about_disable_workflows = `true` removes Workflow.
settings_about_enabled_plugins = Which installed plugins load.
settings_about_auto_memory_enabled = `false` makes the `memory` field do nothing.
settings_about_worktree_base = Where a new worktree starts: `fresh` is the remote's default branch, and `head` the
    current commit.
settings_about_include_git_instructions = `false` leaves the git status out of an agent's context.
settings_about_strict_plugin_only_customization = In managed settings, drops the agents, skills and MCP servers of users
    and projects, or those that it lists.
settings_about_read_fence = `true` in any file stops reads outside the working folders, in every mode.
settings_about_write_fence = `true` in any file stops Edit and Write outside the working folders, in every mode.
    Commands can still write there.
settings_about_disable_skill_commands = `true` keeps the commands in the text of a skill from running.
settings_about_agent_view_off = `true` removes the built-in agent `claude`.
settings_about_allowed_servers = The only MCP servers that connect. The lists of all files are joined.
settings_about_bundled_skills_off = `true` removes the skills that come with Claude Code, so no agent preloads them.
settings_about_cache_ttl = How long a subagent's prompt stays cached, `5m` or `1h`. It beats the agent's own field.
settings_about_denied_models = In managed settings, the families and versions that nothing may run on.
settings_about_denied_servers = The MCP servers that never connect.
settings_about_enable_workflows = `false` removes Workflow.
settings_about_enforce_models = `true` moves the default model to the first of `availableModels`, unless that lists
    it.
settings_about_managed_servers_only = In managed settings, `true` makes only their own `allowedMcpServers` count.
settings_about_max_effort = The highest effort level of any agent. The lowest of all files counts.
settings_about_models_match = In managed settings, `exact` makes an id in `availableModels` stand for that version
    alone.
settings_about_model_overrides = For a model's id, the id that is sent in its place.
settings_about_model_settings = For each model, its own `effortLevel` and `maxEffortLevel`.
settings_about_newest_release = In managed settings, the newest release that starts.
settings_about_oldest_release = In managed settings, the oldest release that starts.
settings_about_sideloading_off = In managed settings, `true` keeps Claude Code from starting with `--agents`,
    `--plugin-dir` or `--mcp-config`.
settings_about_skill_overrides = A skill that is `off` or `user-invocable-only` here is not preloaded, unless it is
    a plugin's.
settings_about_thinking = `false` turns thinking off, and Opus 5 then runs at no higher effort than `high`.
