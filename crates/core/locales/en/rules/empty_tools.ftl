empty_tools_summary = `tools` is there but names nothing, so the agent has no tools.
empty_tools_explanation =
    A `tools` that is blank, `[]`, a map or a boolean means no tools, not all of them. The agent can then only answer
    from its prompt. Leave the field out to grant every tool.

empty_tools_blank = `tools` is empty, so it grants no tool at all
# $kind is what a value is, such as "a list" or "a number".
empty_tools_wrong_kind = `tools` is { $kind }, so it grants no tool at all
empty_tools_help = list the tools with commas between them, or leave the field out to give it every tool
