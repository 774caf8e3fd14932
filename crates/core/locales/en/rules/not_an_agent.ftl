not_an_agent_summary = A README or another document is in an agents folder.
not_an_agent_explanation =
    In a project or user folder that does no harm, because Claude Code skips it. In a plugin every `.md` file in
    `agents` loads, so the README becomes an agent with a placeholder description and every tool. Keep it outside
    `agents`, or list the real agents in `plugin.json`.
