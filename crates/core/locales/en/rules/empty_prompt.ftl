empty_prompt_summary = An agent has no prompt.
empty_prompt_explanation =
    The agent loads, but its only instructions are the task that Claude gives it. The description helps Claude choose
    the agent, and the agent itself never sees it. Write the agent's instructions below the closing `---`.

empty_prompt_only_task = this agent has no prompt, so it gets only its task
empty_prompt_help = write its instructions below this line
