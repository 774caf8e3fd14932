ineffective_wildcard_summary = A `*` in a list does not match what it seems to.
ineffective_wildcard_explanation =
    Only two patterns work: `mcp__server__*`, in `tools` and in `disallowedTools`, and `mcp__*`, in `disallowedTools`
    only. Other patterns, such as `Web*` and `mcp__server__get_*`, match nothing. A `*` by itself means every tool in
    `tools`. In `disallowedTools` or `skills`, it makes Claude Code ignore the whole list.
