ineffective_wildcard_summary = A `*` in a list does not match what it seems to.
ineffective_wildcard_explanation =
    Only two patterns work: `mcp__server__*`, in `tools` and in `disallowedTools`, and `mcp__*`, in `disallowedTools`
    only. Other patterns, such as `Web*` and `mcp__server__get_*`, match nothing. A `*` by itself means every tool in
    `tools`. In `disallowedTools` or `skills`, it makes Claude Code ignore the whole list.

ineffective_wildcard_in_disallowed = a `*` makes Claude Code ignore all of `disallowedTools`, so no tool is removed
ineffective_wildcard_in_disallowed_help = name each tool, or write `tools: []` for none
ineffective_wildcard_remove = Remove the `*`
ineffective_wildcard_in_tools = a `*` grants every tool, so the rest of this list does nothing
ineffective_wildcard_in_tools_help = keep either the `*` or the names
ineffective_wildcard_in_skills = a `*` makes Claude Code ignore all of `skills`, so no skill is preloaded
ineffective_wildcard_in_skills_help = name each skill
ineffective_wildcard_pattern = { $disallows ->
    [true] { $pattern } matches no tool, so it removes nothing
   *[false] { $pattern } matches no tool, so it grants nothing
}
ineffective_wildcard_pattern_help = name each tool, or a whole server as `mcp__server`
ineffective_wildcard_name_each = Name each tool
