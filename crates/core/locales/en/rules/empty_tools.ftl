empty_tools_summary = `tools` is there but names nothing, so the agent has no tools.
empty_tools_explanation =
    A `tools` that is blank, `[]`, a map or a boolean means no tools, not all of them. The agent can then only answer
    from its prompt. Leave the field out to grant every tool.
