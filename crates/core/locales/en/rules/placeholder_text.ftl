placeholder_text_summary = A new agent still has the text of whichagent's template.
placeholder_text_explanation =
    Claude Code loads the agent as it is. Claude reads the description to decide when to delegate, and the agent follows
    the prompt, so both need your own words. Until you add a `tools` list, the agent also has every tool.
