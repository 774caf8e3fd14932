## What could change an answer. Each is a whole sentence.

caveat_module = A plugin's module can run any code, and can allow or block any use, even past a deny rule.
caveat_unmodelled = whichagent does not know what { $name } does, and it could change this answer.
caveat_own_skill = The agent can load the skill { $skill }, which then allows { $rule }.
caveat_callers_skill = The skill { $skill } allows { $rule } for the rest of a turn in which it is loaded, also for the
    agents that are called then.
caveat_skills_hook = The skill { $skill } adds { $hook }, once the main conversation has loaded it.
caveat_session_hook = The agent sets off { $hook }, which runs code that whichagent does not read.
caveat_own_command = The agent runs { $command } by itself, in a hook or a preloaded skill, and needs no tool for that.
caveat_teammate = Agent teams are on. When it is called as a teammate, its own `hooks` and `permissionMode` are ignored.
caveat_mcp_tools = The files do not tell what its MCP tools do.
caveat_ignored_rule = Claude Code ignores a settings file that has a mistake, so { $rule } in it does not count.
caveat_ignored_key = Claude Code ignores a settings file that has a mistake, so `{ $key }` in it does not count.

## The same as short labels under an answer.

caveat_label_module = a module decides
caveat_label_unmodelled = { $name } is unknown
caveat_label_skill = a skill may allow more
caveat_label_hook = a hook runs code
caveat_label_own_command = runs a command by itself
caveat_label_teammate = differs as a teammate
caveat_label_mcp_tools = maybe by MCP
caveat_label_ignored_file = settings are ignored
