broken_skill_agent_summary = A skill with `context: fork` names an agent that does not exist.
broken_skill_agent_explanation =
    The skill still runs, but as `general-purpose`, which has every tool. So a skill that was meant for a read-only
    agent can write and run commands. Only when a plugin's skill names a missing agent of its own plugin, as
    `plugin:name`, does Claude Code refuse to run it.

    The name must be exact, case too, and a plugin's agent needs its full name.
