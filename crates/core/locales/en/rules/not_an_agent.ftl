not_an_agent_summary = A README or another document is in an agents folder.
not_an_agent_explanation =
    In a project or user folder that does no harm, because Claude Code skips it. In a plugin every `.md` file in
    `agents` loads, so the README becomes an agent with a placeholder description and every tool. Keep it outside
    `agents`, or list the real agents in `plugin.json`.

not_an_agent_loads = this document loads as the agent { $name }, with every tool
not_an_agent_move_out = a plugin loads every `.md` file in `agents`, so move it out of that folder
not_an_agent_skipped = Claude Code skips this document, which is not an agent
not_an_agent_own_file = to use the agent that it shows, put that alone in a file of its own
not_an_agent_add_frontmatter = if it is meant as one, begin it with a `name` and a `description` between `---` lines
