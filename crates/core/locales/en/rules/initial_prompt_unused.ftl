initial_prompt_unused_summary = `initialPrompt` is not used when the agent runs as a subagent.
initial_prompt_unused_explanation =
    `initialPrompt` is the first message of a session that you start with `--agent`. A subagent's first message is the
    task that Claude gives it. Put what the agent must always know in its prompt.

initial_prompt_unused_in_subagent = `initialPrompt` is used only when this agent runs the session with `--agent`
