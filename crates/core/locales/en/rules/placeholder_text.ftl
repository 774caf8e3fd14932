placeholder_text_summary = A new agent still has the text of whichagent's template.
placeholder_text_explanation =
    Claude Code loads the agent as it is. Claude reads the description to decide when to delegate, and the agent follows
    the prompt, so both need your own words. Until you add a `tools` list, the agent also has every tool.

placeholder_text_both = the description and the prompt are still the template's placeholders
placeholder_text_description = the description is still the template's placeholder
placeholder_text_prompt = the prompt is still the template's placeholder
placeholder_text_write_both = say when Claude should use this agent, and what the agent should do
placeholder_text_write_description = say when Claude should use this agent
placeholder_text_write_prompt = say what the agent should do
# $advice is one of the three above.
placeholder_text_list_tools_too = { $advice }; and list its `tools`, or it gets all of them
