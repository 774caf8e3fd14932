conflicting_tools_summary = A tool is in both `tools` and `disallowedTools`.
conflicting_tools_explanation =
    `disallowedTools` is applied last, so the agent does not get it. If that leaves nothing, the agent still launches,
    with no tools.

conflicting_tools_overridden = this agent does not get { $tools }, because `disallowedTools` overrides `tools`
conflicting_tools_help = keep each tool in one of the two lists
